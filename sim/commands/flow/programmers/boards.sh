# shellcheck shell=sh
# What the stand-in programmers share. $HOME/usb lists the FT2232s in the order that libusb finds them,
# each as BUS:ADDRESS|SERIAL|PRODUCT, and $HOME/fault may name something that goes wrong.

has_fault() {
    grep -qsx "$1" "$HOME/fault"
}

# open PATTERN: opens the first device whose line matches.
open() {
    ! has_fault forbidden && grep -m 1 "$1" "$HOME/usb" >"$HOME/opened"
}

is_locked() {
    grep -q 'Cu V2$' "$HOME/opened"
}

write_flash() {
    cp "$1" "$HOME/flashed"
}
