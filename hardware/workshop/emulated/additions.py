"""What a test boot adds to the card from outside: our module, and simulated radios."""

import shutil
from pathlib import Path

from workshop import run
from workshop.image.debian import Debian
from workshop.image.kernel import Kernel, initramfs, write_modules
from workshop.image.modules import build_module

HERE = Path(__file__).parent
# The Pi's radio does its own ciphers; a simulated one needs the kernel's.
RADIO = "mac80211_hwsim aes_generic ctr ccm gcm ghash_generic cmac"


def make(debian: Debian, release: str, folder: Path) -> tuple[Path, Path]:
    """Two archives to follow the card's initramfs: the module alone, and the radios."""
    bench = folder / "with-module/bench"
    bench.mkdir(parents=True)
    shutil.copy(HERE / "init.sh", bench / "init")
    shutil.copy(build_module(HERE / "bench.c", debian, release, folder / "kbuild"), bench)

    later = folder / "with-radios/bench/later"
    kernel = Kernel(debian.unpacked(f"linux-image-{release}")[1])
    write_modules(kernel.modules(RADIO.split()), later / "modules")
    run(
        "xz", "--check=crc32", "--lzma2=dict=1MiB", *(later / "modules").iterdir()
    )  # /dev has 4 MiB
    shutil.copy(debian.unpacked("iw")[1] / "usr/sbin/iw", later)
    shutil.copy(debian.unpacked("busybox-static")[1] / "usr/bin/busybox", later)

    module, radios = folder / "module.cpio", folder / "radios.cpio"
    initramfs(bench.parent, module)
    initramfs(later.parents[1], radios)
    return module, radios
