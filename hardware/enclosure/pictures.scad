// The pictures of the guide. Their cameras are in workshop/enclosure.py.

facing = [55, 0, 25];
lit = [];  // the [x, y] of each lit pixel of a panel, from its top left corner

module bodies(names) for (name = names) body(name);

// With the lettering inked in.
module inked_shell() { paint("gold") centre_shell(false); color("black") lettering(); }
module inked_pod(seat) {
    paint("gold") pod_shell(0);
    paint("black") intersection() { pod_number(seat); pod_cone(-0.2); }
}

// A caption that faces the camera, `away` from the spot that it names.
module tag(words, spot, away, size = 5) color("black") {
    hull() at([spot, spot + away]) sphere(0.35, $fn = 6);
    translate(spot + away * (1 + 2.2 * size / norm(away))) rotate(facing) linear_extrude(0.1) letters(words, size);
}

// What the roof's near panel shows. A 2.42" panel's pixels are 0.43 mm apart.
module frame() color("white") up(deck) at_face(faces("roof")[0]) scale([0.43, -0.43, 1])
    linear_extrude(0.3) translate([-64, -32]) at(lit) square(1.02);

// A cable that leaves two jacks along their outward vectors, and sags to the table between them.
module patch_cable(from, from_out, to, to_out) color("royalblue") {
    down = function(spot) [spot.x, spot.y, -5];
    curve = function(t) pow(1 - t, 3) * from + 3 * t * pow(1 - t, 2) * down(from + from_out)
        + 3 * t * t * (1 - t) * down(to + to_out) + pow(t, 3) * to;
    for (i = [0 : 23]) hull() at([curve(i / 24), curve((i + 1) / 24)]) sphere(3, $fn = 16);
}

module picture(name) {
    on_board = function(spot, z) [board_corner.x + spot.x, board_corner.y - spot.y, z];
    if (name == "table") {
        inked_shell();
        bodies(["centre_base", "roof", "panels", "board", "pi", "keys", "centre_button"]);
        frame();
        for (seat = [4, 5, 8, 1]) let (turn = 22.5 - 45 * seat, out = [cos(turn), sin(turn), 0]) {
            rotate(turn) translate([200, 0]) rotate(180) {
                inked_pod(seat);
                bodies(["pod_base", "pod_board", "pod_button"]);
            }
            socket = on_board(board_jacks[seat - 1], board_top + jack_height / 2);
            patch_cable(socket, [0, 70 * sign(socket.y), 0], (200 - pod_mouth) * out + [0, 0, 14], -45 * out);
        }
    } else if (name == "pod") {
        up(50) body("pod_button");
        up(50) inked_pod(3);
        bodies(["pod_base", "pod_board"]);
        tag("switch", [30, -13, 20], [0, -50, 18]);
        tag("lamp", [30, 13, 20], [0, 50, 18]);
    } else if (name == "base") {
        bodies(["centre_base", "pi", "speaker"]);
        tag("card", on_board([0, 33], 8), [-12, 0, 18]);
        tag("power", on_board([54, 76], 8), [8, -42, 0]);
        tag("USB", on_board([41, 76], 8), [-52, -22, 0]);
        tag("speaker", concat(speaker_at, speaker.y), [10, 30, 25]);
    } else if (name == "inside") {
        bodies(["centre_base", "pi", "speaker", "board"]);
        tag("panels", on_board(board_panels[0] + [8, 0], board_top + 22), [0, 25, 30]);
        tag("keys", on_board(board_leads[0], board_top + 16), [-50, 25, 25]);
        tag("Start", on_board(start_at, board_top + 4), [-28, -8, 12]);
    } else if (name == "shell") {
        inked_shell();
        bodies(["keys", "centre_button"]);
        up(25) body("roof");
        up(25 + deck) paint("midnightblue") at_face(faces("roof")[0]) slab(panel, 26, 30);
    } else if (name == "one-panel") {
        inked_shell();
        bodies(["centre_base", "flat", "panel", "board", "pi", "keys", "centre_button"]);
    } else assert(false, str("nothing is called ", name));
}
