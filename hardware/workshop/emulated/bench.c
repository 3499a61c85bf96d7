// SPDX-License-Identifier: GPL-2.0 OR MIT
/*
 * Hands and eyes inside the emulated Pi. It is added to a test boot, and is not on the card.
 *
 * The Pi's own drivers stay in use, and this listens in on them. It also gives the header's pins
 * the inputs that QEMU lacks, the I2C bus its time on the wire, and the card a write cache.
 *
 * It talks to pi.py by semihosting, which stops the whole machine until the host has answered.
 * So the host thinks in no guest time, and the host's load cannot reach a result.
 */
#include <linux/blk-mq.h>
#include <linux/gpio/driver.h>
#include <linux/i2c.h>
#include <linux/irqdomain.h>
#include <linux/kthread.h>
#include <linux/major.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/property.h>
#include <linux/umh.h>

#define HEADER_LINES 28
#define SETTLED (5 * NSEC_PER_MSEC)

/* These four are repeated in pi.py. */
enum kind { ASK, PANEL, OUTPUT, CONTACT, TEXT, WRITTEN, FLUSH };
struct entry { u64 at; u32 kind, target, value, length; };
struct answer { u64 until; u32 moves, command; };
struct move { u64 at; u32 line, closed; };

static bool write_cache;
module_param(write_cache, bool, 0);

/* The host. */

enum call { SYS_OPEN = 1, SYS_WRITE = 5, SYS_READ = 6 };
static long to_host, from_host;
static DEFINE_RAW_SPINLOCK(host_lock);
static DECLARE_WAIT_QUEUE_HEAD(waiting);
static ktime_t stirred_at;

static long semihost(enum call call, long a, long b, long c)
{
	long block[] = { a, b, c };
	register long x0 asm("x0") = call;
	register long *x1 asm("x1") = block;

	asm volatile("hlt 0xf000" : "+r"(x0) : "r"(x1) : "memory");
	return x0;
}

/* SYS_READ and SYS_WRITE return how much is left to do. */
static void exchange(enum call call, const void *data, long length)
{
	for (long left = length; left > 0;)
		left = semihost(call, call == SYS_READ ? from_host : to_host, (long)data + length - left, left);
}

static void send(enum kind kind, u32 target, u32 value, const void *data, u32 length)
{
	struct entry entry = { ktime_get_ns(), kind, target, value, length };

	exchange(SYS_WRITE, &entry, sizeof(entry));
	exchange(SYS_WRITE, data, length);
}

static void note(enum kind kind, u32 target, u32 value, const void *data, u32 length)
{
	u8 done;

	guard(raw_spinlock_irqsave)(&host_lock);
	send(kind, target, value, data, length);
	if (kind == FLUSH)
		exchange(SYS_READ, &done, 1);
}

static void stir(void)
{
	WRITE_ONCE(stirred_at, ktime_get());
	wake_up(&waiting);
}

/* The pins. */

static struct gpio_chip *chip, driver;
static unsigned long closed;
static struct move moves[8192];
static u32 next_move, move_count;
static struct hrtimer hands;

static int get(struct gpio_chip *gc, unsigned int line)
{
	if (line >= HEADER_LINES || driver.get_direction(gc, line) == GPIO_LINE_DIRECTION_OUT)
		return driver.get(gc, line);
	return !test_bit(line, &closed);
}

static void move_contact(unsigned int line, bool now_closed)
{
	unsigned int irq = irq_find_mapping(chip->irq.domain, line);

	assign_bit(line, &closed, now_closed);
	note(CONTACT, line, now_closed, NULL, 0);
	if (irq && irq_has_action(irq))
		generic_handle_irq_safe(irq);
}

/* A jumper from an output to two inputs. The second input follows after a delay, if one is set. */
static int jumper[3] = { -1, -1, -1 };
static unsigned int jumper_delay_ns;
module_param_array(jumper, int, NULL, 0644);
module_param(jumper_delay_ns, uint, 0644);
static struct hrtimer late_input;

static enum hrtimer_restart follow(struct hrtimer *timer)
{
	move_contact(jumper[2], test_bit(jumper[1], &closed));
	return HRTIMER_NORESTART;
}

static void pull_jumper(unsigned int line, bool low)
{
	if (line != jumper[0] || low == test_bit(jumper[1], &closed))
		return;
	/* The Pi serves both pins in one interrupt, so nothing comes between the two. */
	guard(irqsave)();
	move_contact(jumper[1], low);
	if (jumper_delay_ns)
		hrtimer_start(&late_input, jumper_delay_ns, HRTIMER_MODE_REL_HARD);
	else
		follow(NULL);
}

static int direction_input(struct gpio_chip *gc, unsigned int line)
{
	pull_jumper(line, false);
	return driver.direction_input(gc, line);
}

static void set(struct gpio_chip *gc, unsigned int line, int level)
{
	driver.set(gc, line, level);
	note(OUTPUT, line, level, NULL, 0);
	pull_jumper(line, !level);
}

static int direction_output(struct gpio_chip *gc, unsigned int line, int level)
{
	note(OUTPUT, line, level, NULL, 0);
	pull_jumper(line, !level);
	return driver.direction_output(gc, line, level);
}

static enum hrtimer_restart make_move(struct hrtimer *timer)
{
	struct move *move = &moves[next_move++];

	move_contact(move->line, move->closed);
	if (next_move == move_count)
		return HRTIMER_NORESTART;
	hrtimer_set_expires(timer, moves[next_move].at);
	return HRTIMER_RESTART;
}

/* The panel's bus. */

static const struct i2c_algorithm *real_bus;
static struct i2c_algorithm tapped_bus;
static u32 hertz;

static int transfer(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	int done = real_bus->xfer(adapter, messages, count);

	for (struct i2c_msg *message = messages; message < messages + done; message++) {
		/* Each byte has its acknowledge; then start and stop. */
		ktime_t wire = (9 * (1 + message->len) + 2) * (NSEC_PER_SEC / hertz);

		WRITE_ONCE(stirred_at, ktime_get() + wire);
		set_current_state(TASK_UNINTERRUPTIBLE);
		schedule_hrtimeout(&wire, HRTIMER_MODE_REL);
		if (!(message->flags & I2C_M_RD))
			note(PANEL, message->addr, hertz, message->buf, message->len);
		stir();
	}
	return done;
}

static int tap_bus(struct notifier_block *block, unsigned long action, void *device)
{
	struct i2c_adapter *adapter = i2c_verify_adapter(device);

	if (action == BUS_NOTIFY_ADD_DEVICE && adapter && adapter->nr == 1 &&
	    !device_property_read_u32(adapter->dev.parent, "clock-frequency", &hertz)) {
		tapped_bus = *(real_bus = adapter->algo);
		tapped_bus.xfer = transfer;
		adapter->algo = &tapped_bus;
	}
	return NOTIFY_DONE;
}

/* The card. Its driver finishes every earlier write before it takes a flush. */

static const struct blk_mq_ops *real_card;
static struct blk_mq_ops tapped_card;
static DEFINE_MUTEX(card_lock);

static blk_status_t queue(struct blk_mq_hw_ctx *context, const struct blk_mq_queue_data *data)
{
	enum req_op operation = req_op(data->rq);
	u32 first = blk_rq_pos(data->rq), sectors = blk_rq_sectors(data->rq);
	blk_status_t status;

	guard(mutex)(&card_lock);
	status = real_card->queue_rq(context, data);
	if (status == BLK_STS_OK && operation != REQ_OP_READ)
		note(operation == REQ_OP_FLUSH ? FLUSH : WRITTEN, first, sectors, NULL, 0);
	return status;
}

static void tap_card(void)
{
	struct file *card = bdev_file_open_by_dev(MKDEV(MMC_BLOCK_MAJOR, 0), BLK_OPEN_READ, NULL, NULL);
	struct request_queue *requests;

	if (IS_ERR(card))
		return;
	requests = bdev_get_queue(file_bdev(card));
	tapped_card = *(real_card = requests->mq_ops);
	tapped_card.queue_rq = queue;
	requests->mq_ops = &tapped_card;
	requests->limits.features |= BLK_FEAT_WRITE_CACHE;
	fput(card);
}

/* What a command prints to /dev/bench. */

static ssize_t print(struct file *file, const char __user *from, size_t size, loff_t *offset)
{
	char text[256];

	size = min(size, sizeof(text));
	if (copy_from_user(text, from, size))
		return -EFAULT;
	note(TEXT, 0, 0, text, size);
	stir();
	return size;
}

/* Asks the host what to do, whenever its time is up or the panel has changed and settled. */

static void ask(struct answer *answer, char *command)
{
	hrtimer_cancel(&hands);
	scoped_guard(raw_spinlock_irqsave, &host_lock) {
		move_count -= next_move;
		memmove(moves, moves + next_move, move_count * sizeof(*moves));
		next_move = 0;
		send(ASK, 0, ARRAY_SIZE(moves) - move_count, NULL, 0);
		exchange(SYS_READ, answer, sizeof(*answer));
		exchange(SYS_READ, moves + move_count, answer->moves * sizeof(*moves));
		exchange(SYS_READ, command, answer->command);
		move_count += answer->moves;
	}
	if (move_count)
		hrtimer_start(&hands, moves[0].at, HRTIMER_MODE_ABS_HARD);
}

static int serve(void *unused)
{
	static char command[4096];
	char *arguments[] = { "/bin/sh", "-c", command, NULL };
	char *environment[] = { "PATH=/usr/bin:/usr/sbin", "LANG=C.UTF-8", NULL };
	struct answer answer;
	ktime_t asked_at, settles;

	sched_set_fifo_low(current);
	for (;;) {
		asked_at = ktime_get();
		ask(&answer, command);
		if (answer.command)
			call_usermodehelper(arguments[0], arguments, environment, UMH_WAIT_EXEC);
		while (write_cache && !real_card) {
			schedule_timeout_uninterruptible(1);
			tap_card();
		}
		wait_event_interruptible_hrtimeout(waiting, READ_ONCE(stirred_at) > asked_at,
						   max_t(s64, 0, answer.until - ktime_get()));
		while ((settles = READ_ONCE(stirred_at) + SETTLED) > ktime_get()) {
			set_current_state(TASK_INTERRUPTIBLE);
			schedule_hrtimeout(&settles, HRTIMER_MODE_ABS);
		}
	}
	return 0;
}

static const struct file_operations operations = { .owner = THIS_MODULE, .write = print };
static struct miscdevice printer = { .minor = MISC_DYNAMIC_MINOR, .name = "bench", .fops = &operations };
static struct notifier_block new_buses = { .notifier_call = tap_bus };

/* It stays until the machine is switched off, so it has no exit. */
static int __init bench_init(void)
{
	struct gpio_device *header = gpio_device_find_by_label("pinctrl-bcm2835");

	from_host = semihost(SYS_OPEN, (long)"answers", 1, strlen("answers"));
	to_host = semihost(SYS_OPEN, (long)"entries", 5, strlen("entries"));
	if (!header || from_host < 0 || to_host < 0)
		return -ENODEV;
	driver = *(chip = gpio_device_get_chip(header));
	chip->get = get;
	chip->set = set;
	chip->direction_output = direction_output;
	chip->direction_input = direction_input;
	hrtimer_init(&late_input, CLOCK_MONOTONIC, HRTIMER_MODE_REL_HARD);
	late_input.function = follow;
	hrtimer_init(&hands, CLOCK_MONOTONIC, HRTIMER_MODE_ABS_HARD);
	hands.function = make_move;
	return bus_register_notifier(&i2c_bus_type, &new_buses) ?: misc_register(&printer) ?:
	       PTR_ERR_OR_ZERO(kthread_run(serve, NULL, "bench"));
}
module_init(bench_init);

MODULE_DESCRIPTION("Hands and eyes for the Trololo Box's emulated Pi");
MODULE_LICENSE("Dual MIT/GPL");
