//! What both bots make of their input's encoding.

use super::folder::Folder;

#[test]
fn utf16_reads_like_utf8() {
    for (bot, text, answer) in [
        ("gomocup", "\u{feff}START 15\r\n", "OK\n"),
        ("botzone", "\u{feff}1\r\n-1 -1\r\n", "7 7\n"),
    ] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let folder = Folder::new();
            let output = assert_cmd::Command::from_std(folder.command(bot))
                .write_stdin(Vec::from_iter(text.encode_utf16().flat_map(order)))
                .unwrap();
            assert!(output.stdout.starts_with(answer.as_bytes()), "{output:?}");
        }
    }
}
