"""The two schematics: the main board's, from the firmware's pin map, and a pod's."""

from pathlib import Path

from trololo.controls import MAX_SEATS, Key
from trololo.devices.header import HEADER, uses
from trololo.settings import Settings
from workshop.board.sheet import Kind, Pin, Sheet

AXIAL = "Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P7.62mm_Horizontal"
RESISTOR = Kind("Device:R", AXIAL, "1k", "CFR-25JB-52-1K")
LAMP_RESISTOR = Kind("Device:R", AXIAL, "68", "CFR-25JB-52-68R")
CAPACITOR = Kind("Device:C", "Capacitor_THT:C_Disc_D5.0mm_W2.5mm_P2.50mm", "1n", "K102K15X7RF5TL2")
FUSE = Kind("Device:Polyfuse", "Fuse:Fuse_Bourns_MF-RHT050", "0.5A", "MF-RHT050")
ARRAY = Kind(
    "Transistor_Array:ULN2803A", "Package_DIP:DIP-18_W7.62mm_Socket", "ULN2803A", "ULN2803A"
)
NPN = Kind("Transistor_BJT:2N3904", "Package_TO_SOT_THT:TO-92_Inline_Wide", "2N3904", "2N3904BU")
DIODE = Kind("Diode:1N4148", "Diode_THT:D_DO-35_SOD27_P7.62mm_Horizontal", "1N4148", "1N4148")
BUZZER = Kind("Device:Buzzer", "Buzzer_Beeper:Buzzer_12x9.5RM7.6", "Active 5V", "TMB12A05")
JACK = Kind(
    "Connector:8P8C", "Connector_RJ:RJ45_Amphenol_54602-x08_Horizontal", "RJ45", "54602-908LF"
)
LEAD = Kind(
    "Connector_Generic:Conn_01x02",
    "Connector_JST:JST_XH_B2B-XH-A_1x02_P2.50mm_Vertical",
    "XH",
    "B2B-XH-A",
)
PANEL = Kind(
    "Connector_Generic:Conn_01x07",
    "Connector_PinHeader_2.54mm:PinHeader_1x07_P2.54mm_Vertical",
    "Panel",
    "61300711121",
)
SOCKET = Kind(
    "Connector:Raspberry_Pi_4",
    "Connector_PinSocket_2.54mm:PinSocket_2x20_P2.54mm_Vertical",
    "Raspberry Pi",
    "PPTC202LFBN-RC",
)
START = Kind(
    "Switch:SW_Push",
    "Button_Switch_THT:SW_Tactile_SPST_Angled_PTS645Vx58-2LFS",
    "Start",
    "PTS645VL58-2 LFS",
)
HOLE = Kind("Mechanical:MountingHole", "MountingHole:MountingHole_2.7mm_M2.5", "Screw", "")

PANEL_PINS = {
    "VCC": "+3V3",
    "GND": "GND",
    "DIN": "PANEL_SDA",
    "CLK": "PANEL_SCL",
    "CS": "GND",
    "DC": "GND",
    "RST": "PANEL_RESET",
}
CHANNELS = {key: number for number, key in enumerate(Key, MAX_SEATS + 1)}
"""Button n has the parts Jn, Rn, Cn and R(n + 20). The seats come first."""


def main_board(symbols: Path) -> Sheet:
    sheet = Sheet("main", "Trololo Box: main board", "A3", symbols)
    _header(sheet, 31 + 27j)
    _lamps(sheet, 70 + 29j)
    _buzzer(sheet, 108 + 29j)
    _panels(sheet, 142 + 20j)
    sheet.heading(
        8 + 44j,
        "Seats",
        "The capacitor absorbs the lamp's spike and does not debounce: a larger one is unfair.",
    )
    for seat in range(1, MAX_SEATS + 1):
        at = complex(13 + (seat - 1) % 4 * 38, 57 + (seat - 1) // 4 * 16)
        jack = sheet.part(f"J{seat}", JACK, at, -5.5j, flip=True)
        _input(sheet, seat, f"SEAT_{seat}", jack[1].at)
        for pin, net in ((2, "GND"), (4, "LAMP_5V"), (5, f"LAMP_{seat}_LOW")):
            sheet.tie(jack[pin], net)
        sheet.unused(jack[pin] for pin in (3, 6, 7, 8))
    sheet.heading(8 + 82j, "Keys", "The same input as a seat's.")
    for column, (key, number) in enumerate(CHANNELS.items()):
        lead = sheet.part(f"J{number}", LEAD, 15 + column * 38 + 92j, -2j, turn=180, flip=True)
        _input(sheet, number, key.name, lead[1].at)
        sheet.tie(lead[2], "GND")
    _holes(sheet, 12 + 106j)
    return sheet


def pod_board(symbols: Path) -> Sheet:
    sheet = Sheet("pod", "Trololo Box: pod board", "A5", symbols)
    sheet.heading(
        8 + 8j,
        "A pod",
        "Each signal is also on the pin to which a crossover cable would move it.\n"
        "R1 sets the current of a bare white LED.",
    )
    jack = sheet.part("J1", JACK, 16 + 24j, -5.5j, flip=True)
    for net, pins in {"SW": (1, 3), "COM": (2, 6), "LAMP_5V": (4, 7), "LAMP_LOW": (5, 8)}.items():
        for pin in pins:
            sheet.tie(jack[pin], net)
    switch = sheet.part("J2", LEAD._replace(value="Switch"), 48 + 20j, 3 + 0.5j)
    sheet.tie(switch[1], "SW")
    sheet.tie(switch[2], "COM")
    lamp = sheet.part("J3", LEAD._replace(value="Lamp"), 48 + 27j, 3 + 0.5j)
    resistor = sheet.part("R1", LAMP_RESISTOR, 38 + 27j, -1.5j, turn=90)
    sheet.tie(resistor[1], "LAMP_5V")
    sheet.wire(resistor[2].at, lamp[1].at)
    sheet.label(resistor[2].at + 1, "ANODE")
    sheet.tie(lamp[2], "LAMP_LOW")
    _holes(sheet, 12 + 36j)
    return sheet


def _header(sheet: Sheet, at: complex) -> None:
    sheet.heading(8 + 8j, "The Pi's header", "The socket is on the underside of the board.")
    pins = sheet.part("J20", SOCKET, at, -12j)
    nets = {use.header: use.part.upper().replace(" ", "_") for use in uses(Settings())}
    # The symbol stacks the other pins of each rail on these.
    for number, net in (nets | {1: "+3V3", 2: "+5V", 6: "GND"}).items():
        sheet.tie(pins[number], net)
    sheet.unused(pins[n] for n, gpio in HEADER.items() if isinstance(gpio, int) and n not in nets)


def _input(sheet: Sheet, number: int, net: str, contact: complex) -> None:
    fork, pad = contact + 9, contact + 16
    pull_up = sheet.part(f"R{number}", RESISTOR, fork - 2.5j, -1.6)
    series = sheet.part(f"R{number + 20}", RESISTOR, fork + 3.5, -1.5j, turn=90)
    capacitor = sheet.part(f"C{number}", CAPACITOR, pad + 2.5j, 2.2)
    sheet.wire(contact, fork, series[1].at)
    sheet.label(contact + 1, f"{net}_SW")
    sheet.wire(fork, pull_up[2].at)
    sheet.tie(pull_up[1], "+3V3", 0.5)
    sheet.wire(series[2].at, pad, capacitor[1].at)
    sheet.tie(Pin(pad, 1), net)
    sheet.tie(capacitor[2], "GND", 0.5)


def _lamps(sheet: Sheet, at: complex) -> None:
    sheet.heading(60 + 8j, "Lamps", "Each output pulls its lamp low. The fuse guards the cables.")
    fuse = sheet.part("F1", FUSE, at - 11j, -1.8j, turn=90)
    sheet.tie(fuse[1], "+5V")
    sheet.tie(fuse[2], "LAMP_5V")
    array = sheet.part("U1", ARRAY, at, -5.5j)
    for seat in range(1, MAX_SEATS + 1):
        sheet.tie(array[seat], f"LAMP_{seat}")
        sheet.tie(array[19 - seat], f"LAMP_{seat}_LOW")
    sheet.tie(array[9], "GND")
    sheet.unused([array[10]])


def _buzzer(sheet: Sheet, at: complex) -> None:
    sheet.heading(94 + 8j, "Buzzer", "R42 keeps it quiet while the pin floats.")
    npn = sheet.part("Q1", NPN, at, 4)
    series = sheet.part("R41", RESISTOR, at - 7.5, -1.5j, turn=90)
    pull_down = sheet.part("R42", RESISTOR, at - 4 + 2.5j, -1.8)
    buzzer = sheet.part("BZ1", BUZZER, at + 6 - 7j, 4.5)
    diode = sheet.part("D1", DIODE, at + 1 - 7j, -2.8, turn=270)
    sheet.tie(series[1], "BUZZER")
    sheet.wire(series[2].at, at - 4, npn[2].at)
    sheet.wire(at - 4, pull_down[1].at)
    sheet.tie(pull_down[2], "GND")
    sheet.tie(npn[1], "GND", 3)
    high, low = at + 1 - 10j, at + 1 - 4j
    sheet.wire(diode[1].at, high, high + 4, buzzer[1].at)
    sheet.tie(Pin(high, -1), "LAMP_5V")
    sheet.wire(diode[2].at, low, low + 4, buzzer[2].at)
    sheet.wire(low, npn[3].at)


def _panels(sheet: Sheet, at: complex) -> None:
    sheet.heading(
        128 + 8j,
        "Panels and Start",
        f"Pins 1 to 7: {', '.join(PANEL_PINS)}. Both are at 0x3C.\n"
        "A halted Pi starts when SCL is pulled low.",
    )
    for ref, place in (("J21", at - 3), ("J22", at + 14)):
        pins = sheet.part(ref, PANEL, place, -5j)
        for number, net in enumerate(PANEL_PINS.values(), 1):
            sheet.tie(pins[number], net, 1 if "PANEL" in net else 7)
    pull_up = sheet.part("R43", RESISTOR, at + 10j, -1.5j, turn=90)
    sheet.tie(pull_up[1], "PANEL_RESET")
    sheet.tie(pull_up[2], "+3V3")
    start = sheet.part("SW1", START, at + 17j, -2.5j)
    sheet.tie(start[1], "PANEL_SCL")
    sheet.tie(start[2], "GND")


def _holes(sheet: Sheet, at: complex) -> None:
    for number in (1, 2):
        sheet.part(f"H{number}", HOLE, at + 8 * (number - 1), 2.5)
