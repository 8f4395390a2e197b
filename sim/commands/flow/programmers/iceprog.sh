# shellcheck shell=sh
# The words and exit codes of IceStorm's iceprog.
exec >&2
pattern=.
if [ "$1" = -d ]; then
    case $2 in
    d:*) pattern=$(echo "$2" | sed -E 's#d:0*([0-9]+)/0*([0-9]+)#^\1:\2|#') ;;
    s:0x0403:0x6010:*) pattern="|${2##*:}|" ;;
    *) pattern='^$' ;;
    esac
    shift 2
fi
echo init..
if ! open "$pattern"; then
    printf '%s\n' "Can't find iCE FTDI USB device (vendor_id 0x0403, device_id 0x6010 or 0x6014)." ABORT.
    exit 2
fi
printf '%s\n' 'cdone: high' reset.. 'cdone: low'
if is_locked; then echo 'flash ID: 0xBF 0x26 0x42 0xBF'; else echo 'flash ID: 0xEF 0x40 0x16 0x00'; fi
printf '%s\n' programming.. done. reading..
if is_locked || has_fault corrupt; then
    printf '%s\n' 'Found difference between flash and file!' ABORT.
    exit 3
fi
write_flash "$1"
echo 'VERIFY OK'
if has_fault stalled; then echo 'cdone: low'; else echo 'cdone: high'; fi
echo Bye.
