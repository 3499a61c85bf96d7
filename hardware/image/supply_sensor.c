// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Tells the box when the Pi's supply has dipped. Debian's kernel is built without the usual driver,
 * raspberrypi-hwmon, so this takes its device, and gives the same file under the same name.
 *
 * It needs no timer, as the box reads the file often: each read says whether there was a dip since
 * the read before.
 */
#include <linux/hwmon.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <soc/bcm2835/raspberrypi-firmware.h>

#define FORGET_ALL 0xffff
#define HAS_DIPPED BIT(16)

static ssize_t in0_lcrit_alarm_show(struct device *sensor, struct device_attribute *file, char *text)
{
	static bool dipped;
	u32 flags = FORGET_ALL;
	int error = rpi_firmware_property(dev_get_drvdata(sensor), RPI_FIRMWARE_GET_THROTTLED, &flags,
					  sizeof(flags));

	if (error)
		return error;
	if (flags & HAS_DIPPED && !dipped)
		dev_warn(sensor, "under-voltage detected\n");
	dipped = flags & HAS_DIPPED;
	return sysfs_emit(text, "%d\n", dipped);
}

static DEVICE_ATTR_RO(in0_lcrit_alarm);
static struct attribute *sensor_attrs[] = { &dev_attr_in0_lcrit_alarm.attr, NULL };
ATTRIBUTE_GROUPS(sensor);

/* The firmware's own driver makes the device as its child, if the firmware can answer. */
static int probe(struct platform_device *device)
{
	struct rpi_firmware *firmware = dev_get_drvdata(device->dev.parent);

	return PTR_ERR_OR_ZERO(
		devm_hwmon_device_register_with_groups(&device->dev, "rpi_volt", firmware, sensor_groups));
}

static struct platform_driver supply = { .probe = probe, .driver.name = "raspberrypi-hwmon" };
module_platform_driver(supply);

MODULE_ALIAS("platform:raspberrypi-hwmon");
MODULE_DESCRIPTION("The Trololo Box's under-voltage sensor");
MODULE_LICENSE("Dual MIT/GPL");
