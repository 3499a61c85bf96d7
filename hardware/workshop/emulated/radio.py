"""Wi-Fi between two simulated radios in the guest: the box's wlan0, and a neighbour's wlan1.

The neighbour is a home's router, or a phone that knows only what it scans from the panel.
"""

import re

from trololo.controls import Key
from trololo.units import SECOND
from workshop.emulated import reading
from workshop.emulated.table import Table, expect

NAME, PASSWORD = "Дача №1", 'a "hard" #1=pass\\word'
ADDRESS, HOTSPOT = "192.168.77.50", "192.168.100.1"
DHCP_CLIENT, DHCP, DNS, WEB, GAME = 68, 67, 53, 80, 8080
PATIENCE = 120 * SECOND
LATER = "/dev/later"
# The neighbour has a network namespace of its own, so that all must go by air.
NEXT_DOOR = "nsenter --net=/run/neighbour"
BUSYBOX = f"{NEXT_DOOR} {LATER}/busybox"
RADIOS = f"""
set -e
for module in {LATER}/modules/*; do
    case $module in
        *-cfg80211.ko.xz | *-rfkill.ko.xz) name=${{module##*-}}; modprobe ${{name%.ko.xz}} ;;
        *) insmod $module || : ;;
    esac
done
touch /run/neighbour /run/leases
unshare --net=/run/neighbour true
{LATER}/iw phy phy1 set netns $({NEXT_DOOR} sh -c 'sleep 20 >/dev/null & echo $!')
"""
ROUTER = f"""
set -e
cat >/run/router.conf <<'END'
network={{
ssid={NAME.encode().hex()}
psk="{PASSWORD}"
mode=2
frequency=2412
key_mgmt=WPA-PSK
proto=RSN
}}
END
cat >/run/dhcp.conf <<END
interface wlan1
start {ADDRESS}
end {ADDRESS}
lease_file /run/leases
pidfile /run/dhcp.pid
END
{NEXT_DOOR} wpa_supplicant -B -P /run/neighbour.pid -i wlan1 -c /run/router.conf
{BUSYBOX} ip address add 192.168.77.1/24 dev wlan1
{BUSYBOX} udhcpd /run/dhcp.conf
"""
LEAVE = f"""
kill $(cat /run/neighbour.pid /run/dhcp.pid 2>/dev/null)
rm -f /run/dhcp.pid
sleep 1
{BUSYBOX} ip address flush dev wlan1
"""
STATION = f"""
set -e
printf 'network={{\\nssid="%s"\\npsk="%s"\\nproto=RSN\\npairwise=CCMP\\n}}\\n' $network >/run/phone
cat >/dev/later/leased <<'END'
#!/bin/sh
[ $1 = bound ] || exit 0
{LATER}/busybox ip address add $ip/$mask dev wlan1
{LATER}/busybox ip route add default via $router
echo $dns >/run/dns
END
chmod +x {LATER}/leased
{NEXT_DOOR} wpa_supplicant -B -P /run/neighbour.pid -i wlan1 -c /run/phone
{BUSYBOX} udhcpc -i wlan1 -t 20 -n -q -f -s {LATER}/leased
"""
CHECKS = {
    "android.test/generate_204": "204 No Content",
    "apple.test/hotspot-detect.html": "<BODY>Success</BODY>",
    "windows.test/connecttest.txt": "Microsoft Connect Test",
}
TAKE_A_SEAT = """
import aiohttp, asyncio, sys
async def main():
    async with aiohttp.ClientSession() as web, web.ws_connect(sys.argv[1]) as page:
        await page.send_json({"type": "name", "name": sys.argv[2]})
        while "own" not in (message := await page.receive_json()):
            pass
        print("seat", message["own"]["seat"])
asyncio.run(main())
"""


def wifi_file(password: str) -> str:
    return f"Name = {NAME}\r\nPassword = {password}\r\ncountry = ru\r\n"


def fit_radios(table: Table) -> None:
    table.pi.shell(RADIOS)


def start_router(table: Table) -> None:
    table.pi.shell(ROUTER)


def neighbour_leaves(table: Table) -> None:
    table.pi.shell(LEAVE)


def expect_ports(table: Table, *ports: int) -> None:
    """Those that listen, once the box has had time to open or close them."""
    for _ in range(10):
        listed = table.pi.shell("cd /proc/net; tail -qn+2 tcp tcp6 udp udp6").splitlines()
        sockets = [line.split() for line in listed]
        found = {int(one[1].partition(":")[2], 16) for one in sockets if one[2].endswith(":0000")}
        if found == set(ports):
            return
        table.pi.sleep(SECOND)
    expect(False, f"the open ports to be {sorted(ports)}, not {sorted(found)}")


def join_home(table: Table) -> None:
    start_router(table)
    shell = table.pi.shell
    shell(f"until {BUSYBOX} ping -c1 -W3 {ADDRESS} >/dev/null; do sleep 1; done", PATIENCE)
    expect("country RU" in shell(f"{LATER}/iw reg get"), "the radio to keep to the country's rules")
    table.pi.sleep(3 * SECOND)
    expect("off" in shell(f"{LATER}/iw dev wlan0 get power_save"), "the radio not to save power")


def join_hotspot(table: Table) -> None:
    """Goes on to the game's code."""
    code = _scan(table, r"WIFI:T:WPA;S:([\w-]+);P:(\w{12});;")
    shell = table.pi.shell
    shell(f"network='{code[1]} {code[2]}'{STATION}", PATIENCE)
    expect_ports(table, DHCP, DNS, WEB, GAME)
    for check, answer in CHECKS.items():
        host, path = check.split("/")
        found = shell(f"{BUSYBOX} nslookup -type=a {host} $(cat /run/dns)").split()[-1]
        page = shell(f"{BUSYBOX} wget -qSO- --header 'Host: {host}' http://{found}/{path}")
        expect(answer in page, f"{answer} for {check}, not {page}")
    journal = shell("journalctl -o cat")
    told = [secret for secret in (code[2], PASSWORD) if secret in journal]
    expect("AP-ENABLED" in journal and not told, "the hotspot in the journal, and no password")
    table.tap(Key.CENTRE)


def load_the_page(table: Table, address: str) -> None:
    code = _scan(table, rf"http://({re.escape(address)}:{GAME})/J/(\w+)")
    page = table.pi.shell(f"{BUSYBOX} wget -qO- http{code[0][4:]} http://{code[1]}/main.js")
    expect("<title>Trololo Box</title>" in page and "import " in page, f"the page, not {page}")
    python = f"{NEXT_DOOR} /opt/trololo/current/bin/python -c '{TAKE_A_SEAT}'"
    name = "Ida" if address == HOTSPOT else "Ann"  # a name that has a phone would need a yes
    joined = table.pi.shell(f"{python} http://{code[1]}/socket/j/{code[2]} {name}")
    expect("seat" in joined, "a seat")


def _scan(table: Table, pattern: str) -> re.Match[str]:
    def found(frame: bytes) -> re.Match[str] | None:
        return re.fullmatch(pattern, reading.scanned(frame))

    table.wait(found, f"a QR code of {pattern}", PATIENCE)
    code = found(table.pi.frame)
    assert code
    return code
