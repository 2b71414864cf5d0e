/** How much one table may hold. Each is far above real use; docs/hosting.md lists them. */
export const LIMITS = {
  combatants: 500,
  seats: 50,
  drops: 1000,
  items: 100,
  /** Of one item, or of coins. */
  count: 9_999_999,
  conditions: 20,
  boardSide: 200,
  scenes: 200,
  /** In one map. */
  walls: 20_000,
  doors: 5000,
  beasts: 1000,
  /** In one scene. */
  strokes: 300,
  strokePoints: 500,
  chatLength: 2000,
  journalLength: 50_000,
  life: 9999,
  nameLength: 60,
  textLength: 500,
  notesLength: 4000,
} as const;
