// A hash of plain JSON that is quick enough to take every second, whatever the order of its keys.
const FLOAT_BITS = new DataView(new ArrayBuffer(8));

function mix(hash: number, bits: number): number {
  const mixed = Math.imul(hash ^ bits, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function hashText(text: string, start: number): number {
  let hash = start;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

function hashNumber(value: number, hash: number): number {
  if (value === (value | 0)) return mix(hash + 1, value);
  FLOAT_BITS.setFloat64(0, value);
  return mix(mix(hash, FLOAT_BITS.getInt32(0)), FLOAT_BITS.getInt32(4));
}

function hashValue(value: unknown, start: number): number {
  if (typeof value === 'number') return hashNumber(value, start);
  if (typeof value !== 'object' || value === null) return hashText(String(value), start);
  let hash = 0;
  if (Array.isArray(value)) for (const item of value) hash = hashValue(item, hash);
  else for (const key in value) hash = (hash + hashValue(value[key as keyof object], hashText(key, 1))) | 0;
  return mix(start + 2, hash);
}

/** It shows that two games have drifted apart. Nothing stores it, so it may change between releases. */
export const hashOf = (value: unknown): number => hashValue(value, 0) >>> 0;
