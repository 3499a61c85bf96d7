#!/bin/sh
# Trololo Box: Debian's device trees ignore dtparam, so the panel's bus is set in the trees
# themselves: to 400 kHz, and to be number 1, where a Pi 4 would make it 3.
# The Zero 2 W's tree also drives GPIO 6 and claims 4, 5 and 7 to 11 during boot. Those have
# buttons on them, which would short a driven pin to ground, so that claim is taken out.
# As a kernel hook, this follows the one that copies fresh trees to the boot partition.
set -eu
bus=/soc/i2c@7e804000 pins=/soc/gpio@7e200000
cd "${TREES:-/boot/firmware}"
for tree in bcm2837-rpi-*.dtb bcm2711-rpi-*.dtb; do
    [ -f "$tree" ] || continue
    cp "$tree" tree.new
    fdtput -tu tree.new $bus clock-frequency 400000
    fdtput -pts tree.new /aliases i2c1 $bus
    fdtput -ts tree.new $bus status okay
    if fdtget tree.new $pins pinctrl-0 >/dev/null 2>&1; then
        fdtput -d tree.new $pins pinctrl-0 pinctrl-names
    fi
    sync tree.new
    mv tree.new "$tree"
done
