# shellcheck shell=sh
# The words of Alchitry Labs' `alchitry load`, which exits with 0 whatever happens.
while [ $# -gt 0 ]; do
    case $1 in
    -b) product="Alchitry $(echo "$2" | sed 's/V2/ V2/')" ;;
    --bin) file=$2 ;;
    esac
    shift
done
if ! open "|$product\$"; then
    echo "No board of type $product found!" >&2
elif has_fault corrupt; then
    echo 'Error: Unknown flash ID of 0xffffff' >&2
else
    write_flash "$file"
    printf '%s\n' Resetting... Done.
fi
