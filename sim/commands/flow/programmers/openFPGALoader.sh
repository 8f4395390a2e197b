# shellcheck shell=sh
# The words and exit codes of openFPGALoader 0.10.0, or with the fault `old`, of 0.9.1.
pattern=. verifies=
while [ $# -gt 1 ]; do
    case $1 in
    # Bus 0 means any device.
    --busdev-num) [ "${2%:*}" = 0 ] || pattern="^$2|" ;;
    --verify) verifies=yes ;;
    esac
    shift
done
if [ "$1" = --Version ]; then
    if has_fault old; then echo 'openFPGALoader v0.9.1'; else echo 'openFPGALoader v0.10.0'; fi
    exit
fi
if ! open "$pattern"; then
    printf '%s\n' 'unable to open ftdi device: -3 (device not found)' 'Error: Failed to claim cable' >&2
    exit 1
fi
printf '%s\n' 'Parse file DONE' 'Erasing: [=====] 100.00%' Done 'Writing: [=====] 100.00%' Done
if has_fault corrupt || { is_locked && has_fault old; }; then
    [ -z "$verifies" ] || printf '%s\n' Fail 'Verification failed at 0' >&2
else
    write_flash "$1"
fi
printf 'Wait for CDONE '
if has_fault stalled; then echo FAIL >&2; else echo DONE; fi
