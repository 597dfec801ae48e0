// @ts-check
// Generated from games/defined/shipped/ by `python -m tests.support.shipped_js`.

/** @type {import("./index.js").Definition[]} */
export const SHIPPED = [
  {"id": "bakers-dozen", "name": "Baker's Dozen", "columns": {"sizes": [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], "build": "any", "empty": "none", "kings_under": true}},
  {"id": "bakers-game", "name": "Baker's Game", "columns": {"sizes": [7, 7, 7, 7, 6, 6, 6, 6], "build": "same_suit", "moves": "supermove"}, "cells": {"count": 4}},
  {"id": "beleaguered-castle", "name": "Beleaguered Castle", "columns": {"sizes": [6, 6, 6, 6, 6, 6, 6, 6], "build": "any", "moves": "supermove"}, "foundations": {"start": "aces"}},
  {"id": "black-hole", "name": "Black Hole", "columns": {"sizes": [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3], "build": "none", "empty": "none"}, "foundations": {"build": "neighbours", "start": "aces", "wraps": true}},
  {"id": "canfield", "name": "Canfield", "columns": {"sizes": [1, 1, 1, 1], "build": "other_colour", "moves": "run", "refill": true}, "reserve": {"size": 13, "stacked": true}, "stock": {"to": "waste", "draw": 3}, "foundations": {"start": "dealt"}, "options": {"draw": [1, 3]}},
  {"id": "double-klondike", "name": "Double Klondike", "columns": {"sizes": [1, 2, 3, 4, 5, 6, 7, 8, 9], "face_down": [0, 1, 2, 3, 4, 5, 6, 7, 8], "build": "other_colour", "moves": "run", "empty": "king"}, "packs": 2, "stock": {"to": "waste", "draw": 3}, "foundations": {"reversible": true}, "options": {"draw": [1, 3]}},
  {"id": "easthaven", "name": "Easthaven", "columns": {"sizes": [3, 3, 3, 3, 3, 3, 3], "face_down": [2, 2, 2, 2, 2, 2, 2], "build": "other_colour", "moves": "run"}, "stock": {"to": "columns"}, "foundations": {"reversible": true}},
  {"id": "eight-off", "name": "Eight Off", "columns": {"sizes": [6, 6, 6, 6, 6, 6, 6, 6], "build": "same_suit", "moves": "supermove", "empty": "king"}, "cells": {"count": 8, "filled": 4}},
  {"id": "fan", "name": "Fan", "columns": {"sizes": [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 1], "build": "same_suit", "empty": "king"}},
  {"id": "flower-garden", "name": "Flower Garden", "columns": {"sizes": [6, 6, 6, 6, 6, 6], "build": "any", "moves": "supermove"}, "reserve": {"size": 16}},
  {"id": "forty-and-eight", "name": "Forty and Eight", "columns": {"sizes": [4, 4, 4, 4, 4, 4, 4, 4], "build": "same_suit", "moves": "supermove"}, "packs": 2, "stock": {"to": "waste", "passes": 2}},
  {"id": "forty-thieves", "name": "Forty Thieves", "columns": {"sizes": [4, 4, 4, 4, 4, 4, 4, 4, 4, 4], "build": "same_suit", "moves": "supermove"}, "packs": 2, "stock": {"to": "waste", "passes": 1}},
  {"id": "golf", "name": "Golf", "columns": {"sizes": [5, 5, 5, 5, 5, 5, 5], "build": "none", "empty": "none"}, "stock": {"to": "foundation"}, "foundations": {"build": "neighbours", "start": "dealt"}, "options": {"wraps": [false, true]}},
  {"id": "josephine", "name": "Josephine", "columns": {"sizes": [4, 4, 4, 4, 4, 4, 4, 4, 4, 4], "build": "same_suit", "moves": "run"}, "packs": 2, "stock": {"to": "waste", "passes": 1}},
  {"id": "king-albert", "name": "King Albert", "columns": {"sizes": [1, 2, 3, 4, 5, 6, 7, 8, 9], "build": "other_colour", "moves": "supermove"}, "reserve": {"size": 7}, "foundations": {"reversible": true}},
  {"id": "russian", "name": "Russian Solitaire", "columns": {"sizes": [1, 6, 7, 8, 9, 10, 11], "face_down": [0, 1, 2, 3, 4, 5, 6], "build": "same_suit", "moves": "group", "empty": "king"}},
  {"id": "scorpion", "name": "Scorpion", "columns": {"sizes": [7, 7, 7, 7, 7, 7, 7], "face_down": [3, 3, 3, 3, 0, 0, 0], "build": "same_suit", "moves": "group", "empty": "king"}, "stock": {"to": "columns"}, "foundations": {"build": "runs"}, "options": {"suits": [1, 2, 4]}},
  {"id": "seahaven-towers", "name": "Seahaven Towers", "columns": {"sizes": [5, 5, 5, 5, 5, 5, 5, 5, 5, 5], "build": "same_suit", "moves": "supermove", "empty": "king"}, "cells": {"count": 4, "filled": 2}},
  {"id": "simple-simon", "name": "Simple Simon", "columns": {"sizes": [8, 8, 8, 7, 6, 5, 4, 3, 2, 1], "build": "any", "moves": "run", "run": "same_suit"}, "foundations": {"build": "runs"}},
  {"id": "spiderette", "name": "Spiderette", "columns": {"sizes": [1, 2, 3, 4, 5, 6, 7], "face_down": [0, 1, 2, 3, 4, 5, 6], "build": "any", "moves": "run", "run": "same_suit"}, "stock": {"to": "columns", "needs_full_columns": true}, "foundations": {"build": "runs"}, "options": {"suits": [1, 2, 4]}},
  {"id": "wasp", "name": "Wasp", "columns": {"sizes": [7, 7, 7, 7, 7, 7, 7], "face_down": [3, 3, 3, 3, 0, 0, 0], "build": "same_suit", "moves": "group"}, "stock": {"to": "columns"}, "foundations": {"build": "runs"}},
  {"id": "westcliff", "name": "Westcliff", "columns": {"sizes": [3, 3, 3, 3, 3, 3, 3, 3, 3, 3], "face_down": [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], "build": "other_colour", "moves": "run"}, "stock": {"to": "waste", "passes": 1}},
  {"id": "whitehead", "name": "Whitehead", "columns": {"sizes": [1, 2, 3, 4, 5, 6, 7], "build": "same_colour", "moves": "run", "run": "same_suit"}, "stock": {"to": "waste", "passes": 1}},
  {"id": "yukon", "name": "Yukon", "columns": {"sizes": [1, 6, 7, 8, 9, 10, 11], "face_down": [0, 1, 2, 3, 4, 5, 6], "build": "other_colour", "moves": "group", "empty": "king"}, "foundations": {"reversible": true}},
];
