#!/bin/sh
# Writes one file to the boot partition for the box, which may only read there: it must not reach
# the kernel, and a FAT that is left mounted for writing is harmed by a pulled plug.
# Standard input has a line "NAME SIZE" and then the bytes. The answer is ok, full or failed.
folder=${1:-/boot/firmware}
draft=$folder/draft.tmp

read -r name size
case $name in
    settings.txt | trololo-report.txt | trololo-backup.zip | before-restore.zip | not-restored.zip) ;;
    before-restore-[2-9].zip | before-restore-[1-9][0-9].zip) ;;
    not-restored-[2-9].zip | not-restored-[1-9][0-9].zip) ;;
    *) echo failed && exit ;;
esac
case $size in
    '' | *[!0-9]*) echo failed && exit ;;
esac

# On FAT, only the second makes the card empty its own cache.
flush() { sync -f "$folder" && sync "$folder"; }

put() {
    [ "$size" -lt "$(($(stat -f -c '%a * %S' "$folder") - 65536))" ] || { echo full && return; }
    # Held open, the old file keeps its clusters until the new one's name is safe.
    [ ! -e "$folder/$name" ] || exec 3<"$folder/$name"
    head -c "$size" >"$draft" && [ "$(stat -c %s "$draft")" = "$size" ] &&
        flush && mv "$draft" "$folder/$name" && flush && echo ok
}

mount -o remount,rw "$folder" && answer=$(put)
rm -f "$draft"
flush || answer=
mount -o remount,ro "$folder"
cat >/dev/null # the box listens only when it has sent all
echo "${answer:-failed}"
