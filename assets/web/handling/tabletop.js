// Where each piece is when no hand holds it, and the scene that shows it.

import { bounds, distance, least, plus } from "../base/vectors.js";
import { rotationFor, shapeOf } from "../puzzle/task.js";
import { attitude } from "../puzzle/turns.js";
import { atHeight } from "../table/camera.js";
import { Glider, located } from "../table/glider.js";
import { planFor, waitingPose, within } from "../table/layout.js";
import { pick } from "../table/picking.js";
import { Scene } from "../table/scene.js";
import { over } from "./aiming.js";

export class Tabletop {
  /** @param {import("../table/viewport.js").Viewport} viewport @param {Build} build @param {number} level */
  constructor(viewport, build, level) {
    this.viewport = viewport;
    this.camera = viewport.camera;
    this.build = build;
    this.task = build.task;
    this.scene = new Scene(this.task, level);
    this.rotations = new Map(this.task.pieces.map((piece) => [piece, piece.lying]));
    this.plan = planFor(this.task, viewport.size, this.own.length || 1);
    /** @type {Map<Piece, Pose>} */
    this.poses = new Map();
    this.frame();
    viewport.show(this.scene);
  }

  resize() {
    this.plan = planFor(this.task, this.viewport.size, this.own.length || 1);
    this.frame();
  }

  frame() {
    this.camera.frame(this.plan.points, this.plan.area, this.viewport.size);
    this.arrange();
  }

  /** Follows the build. A piece that leaves the card lies as it was turned (H5). */
  arrange() {
    const { gliders } = this.scene;
    for (const piece of this.task.pieces) {
      const cubes = this.build.cubesOf(piece.name);
      if (cubes) this.rotations.set(piece, rotationFor(piece, cubes, this.rotationOf(piece)));
      if (!cubes && !this.build.owns(piece.name)) {
        this.poses.delete(piece);
        if (gliders.delete(piece)) this.viewport.show(this.scene);
        continue;
      }
      const pose = cubes ? this.poseAt(piece, cubes) : this.inSlot(piece, this.rotationOf(piece));
      this.poses.set(piece, pose);
      // Somebody else's piece drops in from above.
      const fall = this.build.owns(piece.name) ? 0 : 1.6;
      if (!gliders.has(piece)) gliders.set(piece, new Glider({ ...pose, at: plus(pose.at, [0, 0, fall]) }));
    }
  }

  /** @param {Piece} piece */
  rotationOf(piece) {
    return this.rotations.get(piece) ?? 0;
  }

  /** @param {Piece} piece @param {Vector[]} cubes @returns {Pose} */
  poseAt(piece, cubes) {
    const rotation = rotationFor(piece, cubes, this.rotationOf(piece));
    const at = plus(bounds(cubes).middle, [0, 0, 0.5]);
    return { attitude: attitude(rotation), pivot: bounds(piece.cubes).middle, at, scale: 1 };
  }

  /** @param {Piece} piece @param {number} rotation */
  inSlot(piece, rotation) {
    return waitingPose(piece, rotation, this.plan.slots[this.own.indexOf(piece)], this.camera);
  }

  /** Its cubes on the card, in the order of its own. @param {Piece} piece */
  cubesOf(piece) {
    const cubes = this.build.cubesOf(piece.name);
    return cubes ? shapeOf(piece, this.rotationOf(piece)).map((cube) => plus(cube, bounds(cubes).low)) : null;
  }

  get own() {
    return this.task.pieces.filter((piece) => this.build.owns(piece.name));
  }

  get waiting() {
    return this.own.filter((piece) => !this.build.cubesOf(piece.name));
  }

  /** A waiting piece is taken anywhere in its slot (H19). @param {Vector} spot @param {Piece | undefined} but @returns {import("../table/picking.js").Hit | null} */
  pieceAt(spot, but) {
    const poses = [...this.poses].filter(([piece]) => piece !== but);
    const picked = pick(this.camera.ray(spot), poses);
    const hit = picked && this.build.owns(picked.piece.name) ? picked : null;
    const piece = this.slotAt(spot);
    if (!piece || piece === but || hit?.piece === piece) return hit;
    const pose = this.inSlot(piece, this.rotationOf(piece));
    const cube = least(piece.cubes, (each) => distance(this.camera.project(located(pose, each)), spot));
    return { piece, grip: piece.cubes.indexOf(cube), offset: [0, 0, 0] };
  }

  /** @param {Vector} spot */
  slotAt(spot) {
    return this.waiting.find((piece) => within(this.plan.slots[this.own.indexOf(piece)], spot));
  }

  /** The square that a tap means: on the card, on top of a piece, or in a gap that shows through one. @param {Vector} spot @param {Piece | undefined} but */
  squareAt(spot, but) {
    const ray = this.camera.ray(spot);
    if (this.task.isFigure) {
      // Here it is a cube, which may be in the air.
      const solid = { ...this.task.pieces[0], cubes: this.task.room };
      const upright = { attitude: attitude(0), pivot: [0, 0, 0], at: [0, 0, 0.5], scale: 1 };
      const met = pick(ray, [[solid, upright]]);
      return met ? solid.cubes[met.grip] : null;
    }
    const hit = pick(ray, this.onCard(but), 0);
    const cube = hit && this.cubesOf(hit.piece)?.[hit.grip];
    const gaps = this.gaps(but);
    if (cube && gaps.some((gap) => over(gap, cube) && gap[2] > cube[2])) return cube.slice(0, 2);
    const gap = gaps.find((each) => over(each, atHeight(ray, each[2]).map(Math.round)));
    const floor = atHeight(ray, 0).slice(0, 2);
    const square = least(this.task.squares, (each) => distance(each, floor));
    return (gap ?? cube)?.slice(0, 2) ?? (distance(square, floor) < 0.9 ? square : null);
  }

  /** @param {Piece | undefined} but */
  onCard(but) {
    return [...this.poses].filter(([piece]) => piece !== but && this.build.cubesOf(piece.name));
  }

  /** @param {Piece | undefined} but */
  empty(but) {
    const taken = this.task.mask(this.build.without(but?.name));
    return this.task.room.filter((cube) => this.task.isFree(cube, taken));
  }

  /** The empty cubes that have a floor. @param {Piece | undefined} but */
  gaps(but) {
    const empty = this.empty(but);
    return empty.filter((cube) => !empty.some((each) => over(each, cube) && each[2] === cube[2] - 1));
  }
}
