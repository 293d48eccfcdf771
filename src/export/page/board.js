// Draws the board, and finds its cells on the screen.
/* global data, element, LETTERS, MAN, STATE */
/* exported drawBoard, loadPictures, cellUnder */

const FACING_SHIFT = 8, LARGEST_TILE = 96;
const canvas = /** @type {HTMLCanvasElement} */ (element("board"));
/** @type {Map<number, HTMLCanvasElement>} */
const pictures = new Map();

/** @param {Game} game */
function drawBoard({ cells, width, line }) {
  const height = cells.length / width, stage = element("stage");
  const fit = Math.min(stage.clientWidth / width, stage.clientHeight / height, LARGEST_TILE);
  const side = Math.max(1, Math.floor(fit * devicePixelRatio));
  const facing = line ? LETTERS.indexOf(line.slice(-1).toLowerCase()) + 1 : 0;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  canvas.width = width * side;
  canvas.height = height * side;
  canvas.style.width = canvas.width / devicePixelRatio + "px";
  context.imageSmoothingQuality = "high";
  cells.forEach((cell, at) => {
    const picture = pictures.get((cell & STATE) >= MAN ? cell | facing << FACING_SHIFT : cell);
    if (!picture) return;
    context.imageSmoothingEnabled = side < 3 * picture.width;
    context.drawImage(picture, at % width * side, Math.floor(at / width) * side, side, side);
  });
}

/**
 * Cuts the art into one canvas for each tile, so that scaling blends no tile with its neighbours.
 * @param {() => void} done
 */
function loadPictures(done) {
  const art = new Image();
  art.onload = () => {
    data.tiles.forEach((tile, i) => {
      const picture = document.createElement("canvas");
      picture.width = picture.height = art.width;
      /** @type {CanvasRenderingContext2D} */ (picture.getContext("2d"))
        .drawImage(art, 0, -i * art.width);
      pictures.set(tile, picture);
    });
    done();
  };
  art.src = data.art;
}

/** @param {PointerEvent} event @param {Game} game @returns {number | null} */
function cellUnder(event, { width }) {
  const frame = canvas.getBoundingClientRect(), side = frame.width / width;
  const x = Math.floor((event.clientX - frame.left) / side);
  const y = Math.floor((event.clientY - frame.top) / side);
  return x >= 0 && x < width && y >= 0 ? y * width + x : null;
}
