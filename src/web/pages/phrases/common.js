// What every page says.

export const english = {
  other_language: "中文",
  page_host: "Host",
  page_board: "Board",
  page_audience: "Audience",
  page_matches: "Matches",
  source_simulated: "Simulated circuit",
  source_board: "Board on USB",
  connection_down: "No connection to the console. Is parlor console still running? Retrying…",
  link_down:
    "The link to the board is down: check the USB cable. A powered board keeps judging, and this page will catch up.",
  link_down_short: "The link to the board is down.",
  link_behind:
    "The simulated circuit is not keeping up. This page will catch up once the computer is less busy.",
  link_behind_short: "The simulated circuit is not keeping up.",
  secret: "Secret",
  unlock: "Unlock",
  cookies_blocked:
    "Control needs a cookie, which this browser blocks. Allow cookies for this address.",
  retry: "Try again",
  remove: "Remove",
  whole_number: "Give a whole number from {least} to {most}.",
  practising: "Practice: nothing counts towards the match.",
  cancel: "Cancel",
  space: "Space",
  full_screen: "Full screen",
  player: "Player {number}",
  team: "Team {number}",
  question: "Question {number}",
};

/** @type {typeof english} */
export const chinese = {
  other_language: "English",
  page_host: "主持台",
  page_board: "抢答器",
  page_audience: "观众屏",
  page_matches: "比赛记录",
  source_simulated: "仿真电路",
  source_board: "USB 开发板",
  connection_down: "与控制台的连接已断开，请确认 parlor console 仍在运行。正在重连……",
  link_down:
    "与开发板的连接已断开，请检查 USB 线。只要不断电，开发板会继续裁决，恢复后本页会自动补齐。",
  link_down_short: "与开发板的连接已断开。",
  link_behind: "电脑太忙，仿真电路跟不上了。请关闭其他程序，恢复后本页会自动补齐。",
  link_behind_short: "仿真电路暂时跟不上。",
  secret: "口令",
  unlock: "解锁",
  cookies_blocked: "控制比赛需要 Cookie，但浏览器阻止了它。请允许此地址使用 Cookie。",
  retry: "重试",
  remove: "删除",
  whole_number: "请输入 {least} 至 {most} 之间的整数。",
  practising: "练习中：一切操作均不计入比赛。",
  cancel: "取消",
  space: "空格",
  full_screen: "全屏",
  player: "{number} 号选手",
  team: "{number} 队",
  question: "第 {number} 题",
};
