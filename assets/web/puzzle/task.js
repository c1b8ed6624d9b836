// A task, as the host sent it. The page knows no rule: where a piece lands is looked up here.

import { bounds, minus, plus } from "../base/vectors.js";
import { ROTATIONS, rotated } from "./turns.js";

/** @typedef {{name: string, colour: string, mark: number}} Paint */
/** @typedef {Paint & {cubes: Vector[], lying: number, ways: number[], landings: number[][][]}} Piece as network/task_data.py describes it */
/** @typedef {{area: string, layers: number, table: {room: Vector[], decals: import("../drawing/decals.js").Decal[], pieces: Piece[]}}} TaskData */
/** @typedef {{piece: string, cubes: Vector[]}} Placed */

const MOST_LAYERS = 4; // of a card

/** The squares of a drawing such as ".##/##.". @param {string} area */
export function squaresOf(area) {
  return area
    .split("/")
    .flatMap((row, y) => [...row].flatMap((mark, x) => (mark === "#" ? [[x, 0 - y]] : [])));
}

/** The same text for the same cubes, in any order. @param {Vector[]} cubes */
export const shapeKey = (cubes) => cubes.map(String).sort().join(" ");

/** @param {Piece} piece @param {number} rotation */
export function shapeOf(piece, rotation) {
  const cubes = piece.cubes.map((cube) => rotated(rotation, cube));
  const { low } = bounds(cubes);
  return cubes.map((cube) => minus(cube, low));
}

/** A rotation in which the piece takes up these cubes: `usual`, if that is one. @param {Piece} piece @param {Vector[]} cubes @param {number} usual */
export function rotationFor(piece, cubes, usual) {
  const { low } = bounds(cubes);
  const wanted = shapeKey(cubes.map((cube) => minus(cube, low)));
  return [usual, ...ROTATIONS].find((rotation) => shapeKey(shapeOf(piece, rotation)) === wanted) ?? usual;
}

export class Task {
  /** @param {TaskData} data */
  constructor({ area, layers, table }) {
    this.area = area;
    this.layers = layers;
    this.squares = squaresOf(area);
    this.room = table.room;
    this.isFigure = layers > MOST_LAYERS || table.room.length < this.squares.length * layers;
    this.decals = table.decals;
    this.pieces = table.pieces;
    this.bits = new Map(table.room.map((cube, bit) => [String(cube), 1 << bit]));
  }

  /** @param {number} height */
  layer(height) {
    return this.room.filter((cube) => cube[2] === height);
  }

  /** @param {string} name */
  piece(name) {
    return /** @type {Piece} */ (this.pieces.find((piece) => piece.name === name));
  }

  /** @param {Placed[]} placed */
  mask(placed) {
    return placed
      .flatMap((each) => each.cubes)
      .reduce((mask, cube) => mask | (this.bits.get(String(cube)) ?? 0), 0);
  }

  /** @param {Vector} cube @param {number} taken */
  isFree(cube, taken) {
    return Boolean((this.bits.get(String(cube)) ?? 0) & ~taken);
  }

  /** Every landing in one rotation, as cubes in the order of the piece's own. @param {Piece} piece @param {number} rotation @param {number} taken */
  fits(piece, rotation, taken) {
    const shape = shapeOf(piece, rotation);
    return piece.landings[piece.ways[rotation]].flatMap(([x, y, ...masks]) => {
      const free = masks.flatMap((mask, z) => (mask && !(mask & taken) ? [z] : []));
      // On a card a piece falls to the lowest free place. In a figure it may stay at any.
      return (this.isFigure ? free : free.slice(0, 1)).map((z) => shape.map((cube) => plus(cube, [x, y, z])));
    });
  }
}
