# shellcheck shell=sh
# The flags, words and exit codes of openFPGALoader 0.9.1, 0.10.0 or 1.1.1, as $HOME/loader says.
version=$(cat "$HOME/loader")
pattern=. verifies='' file=''

refuse() {
    printf '%s\n' "Error parsing options: Option ‘${1#--}’ does not exist" 'Error in parse arg step' >&2
    exit 1
}

finish_bar() {
    printf '\r%s: [==================================================] 100.00%%\nDone\n' "$1"
}

while [ $# -gt 0 ]; do
    case $1 in
    -V) echo "openFPGALoader v$version" && exit ;;
    -b) shift ;;
    -f) ;;
    --verify) verifies=yes ;;
    --busdev-num)
        [ "$version" != 0.9.1 ] || refuse "$1"
        shift
        # Bus 0 means any device.
        [ "${1%:*}" = 0 ] || pattern="^$1|"
        ;;
    -*) refuse "$1" ;;
    *) file=$1 ;;
    esac
    shift
done
echo 'write to flash'
if ! open "$pattern"; then
    printf '%s\n' 'unable to open ftdi device: -3 (device not found)' 'Error: Failed to claim cable' >&2
    exit 1
fi
printf '%s\n' 'Jtag frequency : requested 6.00MHz   -> real 6.00MHz' 'Parse file DONE'
finish_bar Erasing
finish_bar Writing
[ -z "$verifies" ] || echo 'Verifying write (May take time)'
if has_fault corrupt || { is_locked && [ "$version" = 0.9.1 ]; }; then
    [ -z "$verifies" ] || printf '%s\n' Fail 'Verification failed at 0' >&2
else
    write_flash "$file"
    [ -z "$verifies" ] || finish_bar 'Read flash '
fi
case $version in
0.*) printf 'Wait for CDONE ' && good=DONE bad=FAIL ;;
*) echo 'Reset and Wait for CDONE:' && good=Done bad=Fail ;;
esac
if has_fault stalled; then echo "$bad" >&2; else echo "$good"; fi
