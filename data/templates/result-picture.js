// @ts-check
// Draws the picture of a result, from what export/result_picture.py gives.
// The report holds a copy of this file's text, so it can import nothing.

/**
 * @typedef {{id: string, name: string}} Monk
 * @typedef {{name: string, is_winner: boolean, place: number | null, total: number | null, monk: Monk | null}} Player
 * @typedef {{monk: string, label: string, is_bystander: boolean, clues: number[]}} Line
 * @typedef {{title: string, days: {number: number, label: string}[], lines: Line[]}} Race
 * @typedef {{
 *   language: string, title: string, outcome: string, players: Player[], race: Race | null,
 *   date: string, place: string, footnote: string, credit: string, description: string,
 *   file_name: string, labels: {share: string, save: string, hint: string},
 * }} Picture
 * @typedef {{size: number, colour: string, align?: CanvasTextAlign, isBold?: boolean, room?: number}} TextStyle
 * @typedef {CanvasRenderingContext2D} Pen
 */

// In pixels. The fullest picture is 3:4, since chats crop a taller one.
const WIDTH = 1080;
const TALLEST = 1440;
const CENTRE = WIDTH / 2;
const MARGIN = 56;
const BANNER_HEIGHT = 552;
const ROW_HEIGHT = 84;
const TALLEST_RACE = 480;
const FOOTER_HEIGHT = 76;
const GAP = 20;
const SMALLEST_TEXT = 32;

// Flat colours keep the file small.
const NIGHT = "#5c1915";
const SHADOW = "#3a0e0c";
const GOLD = "#f0bc4f";
const PALE_GOLD = "#f8dd93";
const VELLUM = "#f9f2e0";
const RULE = "#dccda9";
const INK = "#2b2016";
const FADED = "#6a5b45";
/** @type {Record<string, string>} */
const ROBES = { white: "#ffffff", grey: "#8b9098", black: "#35333a", blue: "#2a5db5", red: "#c8342b", orange: "#f08c1e" };
const UNKNOWN_ROBE = "#96703f";
const HAIR = "#5b3a1e";
const SKIN = "#efc9a0";
const FONTS = `"Iowan Old Style", "Palatino Linotype", Palatino, "Noto Serif", "Noto Serif CJK TC", "Songti TC",
  "PingFang TC", "Microsoft JhengHei", serif`;

// A monk is 100 high, and stands on the origin.
const HABIT = "M-33 0C-31-20-29-40-21-56H21C29-40 31-20 33 0Z";
const COWL = "M-28-45Q-26-54-20-58C-27-70-14-74 0-74C14-74 27-70 20-58Q26-54 28-45Q0-29-28-45ZM20-58Q0-44-20-58";
// A ring of hair, around a shaven crown.
const TONSURE = "M-15-89Q0-83 15-89Q21-83 17-74L14-80Q0-75-14-80L-17-74Q-21-83-15-89Z";
const EYES_AND_SMILE = "M-9.5-73q3 2.5 6 0M3.5-73q3 2.5 6 0M-4-66q5 3 9-1.5";
const ROPE = "M-29-25Q0-17 29-25M8-21 5-7M8-21 13-9";
// The left half of the abbey, on the ground line. The right half is its mirror.
const ABBEY = `M0 0V-96H26V-150L56-226L86-150V-84H112L160-124L208-84H226V-132H238V-120H250V-132H262V-120H274V-132H286
  V-58H340L372-40H540V0Z`;
const LIT_WINDOWS = [[56, -142], [160, -92], [256, -102]];

// What a reader takes for one character. Firefox 98 has no Intl.Segmenter.
const CHARACTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|[\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

// On the page

/** @type {{key: string, address: string, file: File} | null} */
let lastDrawn = null;

/**
 * Returns the picture with its buttons. It is an image, since pressing a canvas brings up no menu.
 * @param {Picture} picture
 */
export function pictureFigure(picture) {
  const key = JSON.stringify(picture);
  if (lastDrawn?.key !== key) {
    const png = draw(picture).toDataURL("image/png");
    lastDrawn = { key, address: png, file: fileOf(png, picture.file_name) };
  }
  const { address, file } = lastDrawn;
  const { labels } = picture;

  const actions = element("div", { className: "picture-actions" });
  // A page that came over plain HTTP cannot share.
  if (navigator.canShare?.({ files: [file] })) {
    // Closing the list of apps is reported as a failure.
    const onclick = () => navigator.share({ files: [file] }).catch(() => {});
    actions.append(element("button", { textContent: labels.share, onclick }));
  }
  actions.append(element("a", { textContent: labels.save, href: address, download: file.name }));

  const figure = element("figure", { className: "result-picture" });
  figure.append(element("img", { src: address, alt: picture.description }));
  figure.append(actions);
  figure.append(element("figcaption", { textContent: labels.hint }));
  return figure;
}

/** Puts the picture into the report, beside the data that the report holds for it. */
export function showInReport() {
  const data = document.getElementById("picture-data");
  data?.after(pictureFigure(JSON.parse(data.textContent ?? "")));
}

/** @param {string} tag @param {object} properties */
function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

/** @param {string} dataAddress @param {string} name */
function fileOf(dataAddress, name) {
  const base64 = dataAddress.split(",")[1];
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  return new File([bytes], name, { type: "image/png" });
}

// The parts of the picture, from the top

/** @param {Picture} picture */
function draw(picture) {
  const { players, race } = picture;
  const rowsTop = BANNER_HEIGHT + GAP;
  const raceTop = rowsTop + players.length * ROW_HEIGHT;
  const raceHeight = Math.min(TALLEST_RACE, TALLEST - FOOTER_HEIGHT - raceTop);
  const footerTop = raceTop + (race ? raceHeight : GAP);

  const canvas = document.createElement("canvas");
  canvas.lang = picture.language;
  canvas.width = WIDTH;
  canvas.height = footerTop + FOOTER_HEIGHT;
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  pen.lineJoin = "round";
  pen.lineCap = "round";
  paint(pen, box(0, 0, WIDTH, canvas.height), VELLUM);

  drawBanner(pen, picture);
  players.forEach((player, index) => drawRow(pen, player, rowsTop + index * ROW_HEIGHT));
  if (race) drawRace(pen, race, raceTop, footerTop);
  drawFooter(pen, picture, footerTop);
  return canvas;
}

/** @param {Pen} pen @param {Picture} picture */
function drawBanner(pen, picture) {
  const ground = 372;
  paint(pen, box(0, 0, WIDTH, ground), NIGHT);
  drawAbbey(pen, ground);
  paint(pen, box(0, ground, WIDTH, BANNER_HEIGHT - ground), SHADOW);
  paint(pen, box(0, BANNER_HEIGHT - 6, WIDTH, 6), GOLD);

  const room = WIDTH - 2 * MARGIN;
  write(pen, picture.title, CENTRE, 52, { size: 52, colour: GOLD, align: "center", isBold: true });
  const occasion = [picture.date, picture.place].filter(Boolean).join("  ·  ");
  write(pen, occasion, CENTRE, 108, { size: 38, colour: VELLUM, align: "center", room });

  const winners = picture.players.filter((player) => player.is_winner);
  const column = room / winners.length;
  const radius = Math.min(112, column / 2 - 6);
  const nameStyle = { size: 106, colour: VELLUM, isBold: true, room: column - 20 };
  // Those who share a win get letters of one size.
  const size = Math.min(...winners.map((winner) => fittingSize(pen, winner.name, nameStyle)));
  winners.forEach((winner, index) => {
    const x = MARGIN + column * (index + 0.5);
    drawRoseWindow(pen, x, ground - radius - 6, radius);
    drawMonk(pen, winner.monk, x, ground - 14, radius * 1.6);
    write(pen, winner.name, x, 476, { ...nameStyle, size, align: "center" });
  });
  const ribbonWidth = room - column + 2 * radius + 70;
  drawRibbon(pen, picture.outcome, ground + 8, Math.max(380, ribbonWidth));
}

/** @param {Pen} pen @param {number} ground */
function drawAbbey(pen, ground) {
  for (const side of [1, -1]) {
    pen.save();
    pen.translate(CENTRE - side * CENTRE, ground);
    pen.scale(side, 1);
    paint(pen, new Path2D(ABBEY), SHADOW);
    for (const [x, y] of LIT_WINDOWS) paint(pen, new Path2D(`M${x} ${y}q8 6 8 16v18h-16v-18q0-10 8-16Z`), GOLD);
    pen.restore();
  }
}

/** @param {Pen} pen @param {number} x @param {number} y @param {number} radius */
function drawRoseWindow(pen, x, y, radius) {
  const petals = 12;
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 100, radius / 100);
  paint(pen, disc(0, 0, 100), "#c98f2b", SHADOW, 5);
  for (let petal = 0; petal < petals; petal++) {
    paint(pen, new Path2D("M0-20-16-64Q-17-82 0-92Q17-82 16-64Z"), petal % 2 ? GOLD : PALE_GOLD, NIGHT, 2);
    pen.rotate((2 * Math.PI) / petals);
  }
  pen.restore();
}

/** @param {Pen} pen @param {Monk | null} monk @param {number} x @param {number} ground @param {number} height */
function drawMonk(pen, monk, x, ground, height) {
  const robe = monk ? ROBES[monk.id] : UNKNOWN_ROBE;
  pen.save();
  pen.translate(x, ground);
  pen.scale(height / 100, height / 100);
  paint(pen, new Path2D(HABIT), robe, INK, 2.5);
  outline(pen, new Path2D(ROPE), INK, 5);
  outline(pen, new Path2D(ROPE), PALE_GOLD, 2.6);
  paint(pen, new Path2D(COWL), robe, INK, 2.5);
  paint(pen, disc(0, -77, 17.5), SKIN, INK, 2.2);
  paint(pen, new Path2D(TONSURE), HAIR, INK, 1.2);
  outline(pen, new Path2D(EYES_AND_SMILE), INK, 1.3);
  pen.restore();
}

/** @param {Pen} pen @param {string} text @param {number} y @param {number} width */
function drawRibbon(pen, text, y, width) {
  const ribbon = new Path2D(`M${CENTRE - width / 2} ${y - 28}h${width}l-22 28 22 28h${-width}l22-28Z`);
  paint(pen, ribbon, GOLD, SHADOW, 4);
  write(pen, text, CENTRE, y, { size: 42, colour: SHADOW, align: "center", isBold: true, room: width - 70 });
}

/** @param {Pen} pen @param {Player} player @param {number} top */
function drawRow(pen, player, top) {
  const middle = top + ROW_HEIGHT / 2;
  const colour = player.is_winner ? NIGHT : INK;
  if (player.is_winner) paint(pen, box(MARGIN - 16, top + 2, WIDTH - 2 * MARGIN + 32, ROW_HEIGHT - 2), PALE_GOLD);
  else paint(pen, box(MARGIN - 16, top + ROW_HEIGHT - 2, WIDTH - 2 * MARGIN + 32, 2), RULE);

  write(pen, String(player.place ?? ""), MARGIN + 20, middle, { size: 44, colour: FADED, align: "center" });
  drawMonk(pen, player.monk, MARGIN + 90, middle + 34, 72);
  const room = player.monk ? 500 : 660;
  write(pen, player.name, MARGIN + 140, middle, { size: 58, colour, isBold: true, room });
  write(pen, player.monk?.name ?? "", WIDTH - MARGIN - 150, middle, { size: 42, colour: FADED, align: "right" });
  const totalStyle = { size: 68, colour, isBold: true, room: 130 };
  write(pen, String(player.total ?? ""), WIDTH - MARGIN - 4, middle, { ...totalStyle, align: "right" });
}

/** @param {Pen} pen @param {Race} race @param {number} top @param {number} bottom */
function drawRace(pen, { title, days, lines }, top, bottom) {
  const titleY = top + 46;
  const plot = { left: MARGIN + 50, right: 660, top: titleY + 40, bottom: bottom - 70 };
  const allClues = lines.flatMap((line) => line.clues);
  const fewest = Math.min(...allClues);
  const clueSpan = Math.max(...allClues) - fewest || 1;
  const firstDay = days[0].number;
  const daySpan = days[days.length - 1].number - firstDay;
  const xs = days.map((day) => plot.left + ((plot.right - plot.left) * (day.number - firstDay)) / daySpan);
  const yOf = (/** @type {number} */ clues) => plot.bottom - ((plot.bottom - plot.top) * (clues - fewest)) / clueSpan;

  days.forEach((day, index) => {
    paint(pen, box(xs[index] - 1, plot.top, 2, plot.bottom - plot.top + 12), RULE);
    write(pen, day.label, xs[index], plot.bottom + 40, { size: 30, colour: FADED, align: "center" });
  });
  write(pen, title, MARGIN, titleY, { size: 38, colour: NIGHT, isBold: true });

  // The labels are evenly spaced, in the order in which the lines end.
  const ranked = [...lines].sort((one, other) => lastClues(other) - lastClues(one));
  const labelHeight = (plot.bottom + 30 - titleY) / (lines.length - 1);
  const labelYOf = (/** @type {Line} */ line) => titleY + ranked.indexOf(line) * labelHeight;
  const bystanders = ranked.filter((line) => line.is_bystander);
  const played = ranked.filter((line) => !line.is_bystander);
  for (const line of [...bystanders, ...played]) {
    const points = line.clues.map((clues, index) => `${xs[index]} ${yOf(clues)}`);
    const leader = new Path2D(`M${plot.right} ${yOf(lastClues(line))}L${plot.right + 62} ${labelYOf(line)}`);
    outline(pen, leader, RULE, 3);
    drawLine(pen, line, new Path2D(`M${points.join("L")}`));
    drawLineLabel(pen, line, plot.right + 62, labelYOf(line));
  }
}

/** @param {Line} line */
function lastClues(line) {
  return line.clues[line.clues.length - 1];
}

/** @param {Pen} pen @param {Line} line @param {Path2D} path */
function drawLine(pen, line, path) {
  const width = line.is_bystander ? 3 : 8;
  // Without a dark edge, White would be lost on the vellum.
  outline(pen, path, line.is_bystander ? "#a8997c" : INK, width + 3);
  outline(pen, path, ROBES[line.monk], width);
}

/** @param {Pen} pen @param {Line} line @param {number} x @param {number} y */
function drawLineLabel(pen, line, x, y) {
  const style = { size: 38, colour: line.is_bystander ? FADED : INK, isBold: !line.is_bystander };
  paint(pen, disc(x, y, line.is_bystander ? 10 : 15), ROBES[line.monk], INK, 2);
  write(pen, line.label, x + 28, y, { ...style, room: WIDTH - MARGIN - x - 96 });
  write(pen, String(lastClues(line)), WIDTH - MARGIN - 4, y, { ...style, align: "right", room: 64 });
}

/** @param {Pen} pen @param {Picture} picture @param {number} top */
function drawFooter(pen, { footnote, credit }, top) {
  const middle = top + FOOTER_HEIGHT / 2;
  paint(pen, box(0, top, WIDTH, FOOTER_HEIGHT), SHADOW);
  write(pen, footnote, MARGIN, middle, { size: 36, colour: VELLUM, room: 720 });
  write(pen, credit, WIDTH - MARGIN, middle, { size: 28, colour: GOLD, align: "right" });
}

// Text and shapes

/**
 * Writes one line, centred on `y`. To fit its room it first shrinks, and then loses its middle.
 * @param {Pen} pen @param {string} text @param {number} x @param {number} y @param {TextStyle} style
 */
function write(pen, text, x, y, style) {
  const size = fittingSize(pen, text, style);
  pen.font = fontOf(size, style);
  pen.fillStyle = style.colour;
  pen.textAlign = style.align ?? "left";
  const shown = shortened(text, (candidate) => fits(pen, candidate, style));
  // Fonts disagree about where their middle is, but not about the baseline.
  pen.fillText(isolated(shown), x, y + size * 0.36);
}

/** @param {Pen} pen @param {string} text @param {TextStyle} style */
function fittingSize(pen, text, style) {
  let size = style.size;
  for (; size > SMALLEST_TEXT; size -= 2) {
    pen.font = fontOf(size, style);
    if (fits(pen, text, style)) break;
  }
  return size;
}

/** @param {number} size @param {TextStyle} style */
function fontOf(size, { isBold }) {
  return `${isBold ? "bold" : "normal"} ${size}px ${FONTS}`;
}

/** @param {Pen} pen @param {string} text @param {TextStyle} style */
function fits(pen, text, { room = WIDTH }) {
  return pen.measureText(text).width <= room;
}

/**
 * Cuts from the middle, since two long names often differ only at the end.
 * @param {string} text @param {(candidate: string) => boolean} isShortEnough
 */
function shortened(text, isShortEnough) {
  const characters = text.match(CHARACTER) ?? [];
  let candidate = text;
  for (let kept = characters.length - 1; kept > 0 && !isShortEnough(candidate); kept--) {
    const endLength = Math.floor(kept / 3);
    const beginning = characters.slice(0, kept - endLength).join("");
    const ending = characters.slice(characters.length - endLength).join("");
    candidate = `${beginning.trimEnd()}…${ending.trimStart()}`;
  }
  return candidate;
}

/** Lets a text run in the direction of its own script. @param {string} text */
function isolated(text) {
  return `\u2068${text}\u2069`;
}

/** @param {number} x @param {number} y @param {number} width @param {number} height */
function box(x, y, width, height) {
  const path = new Path2D();
  path.rect(x, y, width, height);
  return path;
}

/** @param {number} x @param {number} y @param {number} radius */
function disc(x, y, radius) {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

/** @param {Pen} pen @param {Path2D} path @param {string} colour */
function paint(pen, path, colour, edgeColour = "", edgeWidth = 0) {
  pen.fillStyle = colour;
  pen.fill(path);
  if (edgeColour) outline(pen, path, edgeColour, edgeWidth);
}

/** @param {Pen} pen @param {Path2D} path @param {string} colour @param {number} width */
function outline(pen, path, colour, width) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke(path);
}
