// What the peers play: no rules to speak of, and no storage. An action moves a token or changes one hp, and adds a log line.

export const HIDDEN = 5;

/** The last few are hidden. */
export const tokensFor = (count) =>
  Array.from({ length: count }, (_, index) => ({
    ...{ id: `t${index}`, name: `Goblin ${index}`, side: index < 5 ? 'party' : 'foes', owner: index < 5 ? `${index + 1}` : '' },
    ...{ x: index % 20, y: Math.floor(index / 20), size: 1, hp: 100, maxHp: 100, armor: 1, weapon: 'spear' },
    ...{ icon: 'goblin-head', color: '#aa3322', down: false, hidden: index >= count - HIDDEN },
  }));

export function actionNumber(count, visible) {
  const token = `t${(count * 7) % visible}`;
  return count % 2 ? { token, x: count % 19, y: count % 13 } : { token, hp: 1 + (count % 97) };
}

/** Returns the log line. */
export function apply(token, { x, y, hp }) {
  if (hp !== undefined) {
    token.hp = hp;
    return `${token.name} has ${hp} hp`;
  }
  token.x = x;
  token.y = y;
  return `${token.name} moves to ${x}, ${y}`;
}
