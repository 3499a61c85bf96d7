#!/bin/bash
# Installs Trololo Box, from the checkout that holds this file, on 64-bit Raspberry Pi OS or Debian.
set -euo pipefail
umask 022

usage() {
    cat <<'END'
Usage: sudo hardware/install.sh [--dry-run] [--uninstall] [--mode PATH]... [--root DIR]

  --dry-run     print each step and change nothing; needs no sudo
  --uninstall   remove the program and the service; keep settings and saved games
  --mode PATH   add a game of your own, from its folder or its wheel; upgrades keep it
  --root DIR    rehearse in a scratch folder; steps for a running system are only printed
END
}

fail() {
    echo "install.sh: $*" >&2
    exit 1
}

here=$(dirname "$(realpath "${BASH_SOURCE[0]}")")
checkout=$(dirname "$here")
root='' dry_run=false action=install_box modes=()
while (($#)); do
    case $1 in
        --dry-run) dry_run=true ;;
        --uninstall) action=uninstall_box ;;
        --mode)
            [[ -f ${2:-}/pyproject.toml || ${2:-} == *.whl && -f $2 ]] ||
                fail "--mode needs a folder with a pyproject.toml, or a wheel"
            modes+=("$(realpath -- "$2")")
            shift
            ;;
        --root)
            [[ -d ${2:-} ]] || fail "--root needs a folder that exists"
            root=$(realpath -- "$2")
            [[ $root != / ]] || fail "--root is for a scratch folder; leave it out to install here"
            shift
            ;;
        -h | --help) usage && exit ;;
        *) usage >&2 && fail "unknown option: $1" ;;
    esac
    shift
done

program=$root/opt/trololo
data=$root/var/lib/trololo
command_link=$root/usr/local/bin/trololo
boot_config=$root/boot/firmware/config.txt
begin='# Trololo Box: begin' end='# Trololo Box: end'
declare -A system_files=(
    [trololo.service]=$root/etc/systemd/system/trololo.service
    [trololo-dark.service]=$root/etc/systemd/system/trololo-dark.service
    [sysusers.conf]=$root/etc/sysusers.d/trololo.conf
    [modules.conf]=$root/etc/modules-load.d/trololo.conf
    [poweroff.rules]=$root/etc/polkit-1/rules.d/50-trololo.rules
    [gpio.rules]=$root/etc/udev/rules.d/60-trololo.rules
)
tree_hooks=("$root"/etc/{kernel/postinst.d,initramfs/post-update.d}/zz-trololo)

# Every change goes through one of these two, so a dry run cannot miss any.
step() {
    echo "+ $*"
    $dry_run || "$@"
}

live_step() {
    if [[ $root ]]; then echo "- skipped in a scratch root: $*"; else step "$@"; fi
}

check_access() {
    [[ $root || $EUID == 0 ]] || $dry_run || fail "run this with sudo, or try --dry-run"
    [[ -f $boot_config ]] || fail "$boot_config is missing: this needs Raspberry Pi OS" \
        "Bookworm or Trixie. To play without a Pi, run trololo-sim"
    local marks
    marks=$(tr -d '\r' <"$boot_config" | grep -Fx -e "$begin" -e "$end" || true)
    [[ ! $marks || $marks == "$begin"$'\n'"$end" ]] || fail "$boot_config has a broken" \
        "'Trololo Box' block; delete its lines by hand and run this again"
}

check_system() {
    grep -Eqs '^VERSION_CODENAME="?(bookworm|trixie)"?$' "$root/etc/os-release" ||
        fail "this needs Raspberry Pi OS Bookworm or Trixie; see $root/etc/os-release"
    # Not uname: the 32-bit system runs a 64-bit kernel on the newer boards.
    [[ -d $root/usr/lib/aarch64-linux-gnu ]] ||
        fail "this needs the 64-bit system, as gpiod has no 32-bit wheel; write the card again"
}

# Debian itself, with the mainline kernel's device trees and a config.txt that it rewrites.
is_plain_debian() {
    grep -q '^upstream_kernel=1' "$boot_config"
}

install_packages() {
    # Switch off asks logind, by way of dbus and polkit. The speaker needs ALSA's library,
    # whose name differs between releases, and which alsa-utils brings.
    local wanted=(python3-venv dbus polkitd i2c-tools alsa-utils) installed
    if is_plain_debian; then wanted+=(device-tree-compiler); fi
    installed=$(dpkg-query --admindir="$root/var/lib/dpkg" --show \
        --showformat='${db:Status-Status}\n' "${wanted[@]}" 2>/dev/null | grep -cx installed || true)
    if [[ $installed != "${#wanted[@]}" ]]; then
        live_step apt-get update
        live_step apt-get install --yes --no-install-recommends "${wanted[@]}"
    fi
}

# Leaves in the given version's modes/ a wheel of each new mode, and of each other one in use.
gather_modes() {
    local mode name
    mkdir "$1/modes" || return
    for mode in "${modes[@]}"; do
        "$1/bin/python" -m pip wheel --quiet --no-cache-dir --no-deps --wheel-dir "$1/modes" \
            "$mode" || return
    done
    for mode in "$program"/current/modes/*.whl; do
        name=${mode##*/}
        if [[ -f $mode && ! $(find "$1/modes" -name "${name%%-*}-*") ]]; then
            cp "$mode" "$1/modes" || return
        fi
    done
}

install_with_modes() {
    local wheels
    mapfile -t wheels < <(find "$1/modes" -name '*.whl')
    "$1/bin/python" -m pip install --quiet --no-cache-dir --prefer-binary \
        --constraint "$here/constraints.txt" "$checkout" "${wheels[@]}" &&
        "$1/bin/python" -I "$here/system/check_modes.py" "${wheels[@]}"
}

# A new version is built beside the one in use, so a failed upgrade leaves a box that plays.
install_program() {
    local new=a old=b
    if [[ $(readlink "$program/current") == a ]]; then new=b old=a; fi
    if ! { step python3 -m venv --clear "$program/$new" &&
        step gather_modes "$program/$new" &&
        step install_with_modes "$program/$new" &&
        step "$program/$new/bin/trololo" --version; }; then
        step rm -rf "${program:?}/$new"
        fail "the program or an added mode did not install (is the Pi online?);" \
            "any earlier version is untouched"
    fi
    stop_service
    step sync --file-system "$program"
    step ln -sfnT "$new" "$program/current"
    step rm -rf "${program:?}/$old"
    step mkdir -p "$(dirname "$command_link")"
    step ln -sfnT /opt/trololo/current/bin/trololo "$command_link"
}

stop_service() {
    local name
    for name in trololo.service trololo-dark.service; do
        if [[ -f ${system_files[$name]} ]]; then live_step systemctl stop "$name"; fi
    done
}

install_service() {
    local name
    for name in "${!system_files[@]}"; do
        step install -D -m 644 "$here/system/$name" "${system_files[$name]}"
    done
    step systemd-sysusers --root="${root:-/}" "${system_files[sysusers.conf]}"
    step systemctl --root="${root:-/}" enable trololo.service
    live_step systemctl daemon-reload
    live_step udevadm control --reload
    live_step udevadm trigger --subsystem-match=gpio --subsystem-match=i2c-dev
}

install_data() {
    if [[ ! -e $data/settings.toml ]]; then
        step install -D -m 644 "$checkout/firmware/trololo/settings/settings.toml" \
            "$data/settings.toml"
    fi
    if [[ $EUID == 0 ]]; then step give_to_the_box "$data"; fi
}

# By number, as a scratch root's user has no name on this system.
give_to_the_box() {
    chown -hR "$(awk -F: '$1 == "trololo" { print $3 ":" $4 }' "$root/etc/passwd")" "$1"
}

# Leaves our block at the end of config.txt, where it wins, or with no lines given takes it out.
set_boot_lines() {
    local draft=$boot_config.trololo section
    sed "/^$begin/,/^$end/d" "$boot_config" >"$draft"
    if (($#)); then
        if [[ $(tail -c 1 "$draft") ]]; then echo >>"$draft"; fi
        # Under a filter such as [pi4] our lines would miss other boards. The [all] stays outside
        # the block, since lines that are added after it come to depend on it.
        section=$(grep -Eo '^[[:space:]]*\[[^]]*\]' "$draft" | tail -n 1 || true)
        if [[ $section && $section != '[all]' ]]; then echo '[all]' >>"$draft"; fi
        printf '%s\n' "$begin" "$@" "$end" >>"$draft"
    fi
    sync "$draft"
    mv "$draft" "$boot_config"
}

warn_of_taken_pins() {
    local line
    while read -r line; do
        echo "Warning: '$line' in $boot_config takes pins of the default map. Remove it." >&2
    done < <(grep -Eo '^dtparam=([^#]*,)?(spi|i2s)=on|^dtoverlay=w1-gpio[^[:space:]]*' "$boot_config")
}

set_up_bus() {
    if is_plain_debian; then
        local hook
        for hook in "${tree_hooks[@]}"; do step install -D -m 755 "$here/system/trees.sh" "$hook"; done
        step env TREES="$root/boot/firmware" "$here/system/trees.sh"
    else
        # I2C divides the core clock, which an idle Pi would lower, and the bus with it.
        step set_boot_lines dtparam=i2c_arm=on dtparam=i2c_arm_baudrate=400000 core_freq_fixed=1
    fi
}

boot_files_sum() {
    find "$root/boot/firmware" -maxdepth 1 \( -name config.txt -o -name '*.dtb' \) -exec cksum {} + | sort
}

install_box() {
    check_system
    install_packages
    install_program
    install_service
    install_data
    local before
    before=$(boot_files_sum)
    set_up_bus
    warn_of_taken_pins
    if $dry_run; then return; fi
    if [[ $before == "$(boot_files_sum)" && -e $root/dev/i2c-1 ]]; then
        live_step systemctl restart trololo.service ||
            fail "installed, but the box did not start; see: journalctl -u trololo -b"
        echo "Installed. The box is running."
    else
        echo "Installed. To set I2C up and start the box: sudo reboot"
    fi
}

uninstall_box() {
    stop_service
    if [[ -f ${system_files[trololo.service]} ]]; then
        step systemctl --root="${root:-/}" disable trololo.service
    fi
    step rm -f "${system_files[@]}" "${tree_hooks[@]}" "$command_link"
    step rm -rf "$program"
    step set_boot_lines
    live_step systemctl daemon-reload
    $dry_run || echo "Removed. Settings and saved games stay in $data, with their user, trololo."
}

check_access
$action
if $dry_run; then echo "That was a dry run: nothing was changed."; fi
