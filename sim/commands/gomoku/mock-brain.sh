#!/bin/sh
# A Gomocup brain that fills the row given as $1 from the left. $2 is what it does wrong, if
# anything. It notes what it hears in heard-$1, and its own and its children's numbers in pids.
echo $$ >>pids

move() {
    case $habit in
    hang) sleep 600 & echo $! >>pids; wait ;;
    crash) sleep 600 & echo $! >>pids; echo 'out of cheese' >&2; exit 3 ;;
    flood) yes 'MESSAGE thinking thinking thinking thinking thinking thinking thinking' ;;
    endless-line) cat /dev/zero ;;
    taken) echo 7,7 ;;
    off-board) echo 15,0 ;;
    nonsense) printf '\033[2Jresign\n' ;;
    error) echo 'ERROR no luck' ;;
    split-message) printf 'MESSAGE depth \n-12 value 3,4 x\n%s,%s\n' "$column" "$row" ;;
    hasty) date +%s%N >"moved-$row"; echo "$column,$row" ;;
    overline) echo "$((column < 3 ? column : (column < 5 ? column + 1 : 3))),$row" ;;
    scatter) echo "$((2 * column)),$row" ;;
    suggest) echo "SUGGEST $column,$row" ;;
    *) printf 'MESSAGE depth 1\r\n\r\nDEBUG x\r\n%s,%s\r\n' "$column" "$row" ;;
    esac
    column=$((column + 1))
}

row=$1 habit=$2 column=0
while read -r line; do
    line=${line%?}
    echo "$line" >>"heard-$row"
    # Like Rapfi, it drops the first word of a command that comes within 10 ms of its move.
    if [ -f "moved-$row" ]; then
        [ $(($(date +%s%N) - $(cat "moved-$row"))) -gt 10000000 ] || echo "ERROR Unknown command: ${line#* }"
        rm "moved-$row"
    fi
    case $habit:$line in
    no-restart:RESTART) echo UNKNOWN ;;
    *START*) column=0; echo 'MESSAGE hello'; echo OK ;;
    *:BEGIN | *:TURN* | *:DONE) move ;;
    *:PLAY*) echo "${line#PLAY }" ;;
    stay:END) sleep 600 & echo $! >>pids; wait ;;
    *:END) exit ;;
    esac
done
