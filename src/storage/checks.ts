// Pieces shared by the record schemas.
import * as v from 'valibot';
import { isDay } from '../engine/daily/days.ts';
import { isWhole, type CodedError } from '../engine/errors.ts';
import type { Field } from '../engine/fields.ts';
import { isBeyond } from '../engine/newer.ts';
import { OPTIONS } from '../engine/options.ts';

export const MAX_NAME_LENGTH = 24;

export const between = (min: number, max: number): v.GenericSchema<number> =>
  v.custom(
    (value) => typeof value === 'number' && value >= min && value <= max,
    `Expected a number from ${min} to ${max}`,
  );

export const whole = (min = 0, max = Infinity): v.GenericSchema<number> =>
  v.custom(
    (value) => isWhole(value, min, max),
    `Expected a whole number from ${min}${max < Infinity ? ` to ${max}` : ' up'}`,
  );

/** Milliseconds since 1970, within what a Date can hold. */
export const timeSchema = whole(0, 8.64e15);

/** YYYY-MM-DD, and on the calendar. */
export const daySchema = v.custom<string>(isDay, 'Expected a date as YYYY-MM-DD');

/** The message of an issue that is no damage: a later release has words and fields that this one lacks. */
const FROM_LATER_RELEASE = 'Not known to this version';

export const isFromLaterRelease = ([{ message }]: readonly v.GenericIssue[]): boolean =>
  message.startsWith(FROM_LATER_RELEASE);

/** The schema, for a value that holds nothing new. That is asked first, since what is new may look wrong too. */
export const unlessNewer = <Value>(
  isNewer: (value: unknown) => unknown,
  schema: v.GenericSchema<Value>,
): v.GenericSchema<Value> =>
  v.pipe(
    v.custom<Value>((value) => !isNewer(value), FROM_LATER_RELEASE),
    schema,
  );

/** For the end of a pipe, where the value is known to be sound. */
export const refuseIfNewer = <Value>(isNewer: (value: Value) => unknown): v.GenericValidation<Value> =>
  v.check((value: Value) => !isNewer(value), FROM_LATER_RELEASE);

type FieldsOf<Entries extends v.ObjectEntries> = v.InferOutput<v.ObjectSchema<Entries, undefined>>;

/** An object with no other fields. One that was dropped would be lost when the record is next written. */
export function fieldsSchema<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<FieldsOf<Entries>> {
  const hasOthers = (value: object): boolean =>
    Object.keys(value).some((key) => !Object.hasOwn(entries, key));
  return v.pipe(
    v.looseObject(entries) as v.GenericSchema<object>,
    refuseIfNewer(hasOthers),
  ) as v.GenericSchema<FieldsOf<Entries>>;
}

export const versionSchema = (latest: number): v.GenericSchema<number> =>
  unlessNewer((version) => isWhole(version, latest + 1, Infinity), whole(1, latest));

export const schemaOf = <Value>(field: Field<Value>): v.GenericSchema<Value> =>
  v.custom(field.accepts, ({ input }) =>
    'choices' in field && isBeyond(field, input)
      ? `${FROM_LATER_RELEASE}, which expects ${field.expected}`
      : `Expected ${field.expected}`,
  );

/** The length is checked first, so that an overlong list is refused unread. */
export const listOf = <Item>(item: v.GenericSchema<Item>, most: number): v.GenericSchema<Item[]> =>
  v.pipe(
    v.custom<Item[]>(
      (list) => Array.isArray(list) && list.length <= most,
      `Expected a list of at most ${most}`,
    ),
    v.array(item),
  );

export const playersSchema = schemaOf(OPTIONS.players);

/** Cuts a player's name to the most code points that are kept. */
export const clipName = (name: string): string => Array.from(name).slice(0, MAX_NAME_LENGTH).join('');

/** A stranger's name on one line, without the controls that would reorder the text around it. */
export const cleanName = (name: string): string =>
  clipName(
    name
      .slice(0, 20 * MAX_NAME_LENGTH)
      .replace(/[\s\p{Cc}\p{Bidi_Control}\u200b]+/gu, ' ')
      .trim(),
  ).trim();

export const nameSchema = v.custom<string>(
  (name) => typeof name === 'string' && clipName(name) === name,
  `Expected a name of up to ${MAX_NAME_LENGTH} characters`,
);

export type DataErrorCode =
  | 'damaged-data'
  | 'newer-version'
  | 'file-too-large'
  | 'file-unreadable'
  | 'file-empty'
  | 'file-of-another-kind'
  | 'file-cut-off'
  | 'file-encoding'
  | 'link-broken'
  | 'link-too-large'
  | 'program-too-long'
  | 'replay-too-long'
  | 'backup-too-large'
  | 'storage-full'
  | 'storage-failed';

/** A value that may not be stored or imported. */
export class DataError extends Error implements CodedError {
  override name = 'DataError';

  constructor(
    readonly code: DataErrorCode,
    message: string,
    readonly values: CodedError['values'] = {},
  ) {
    super(message);
  }
}

export const newerData = (noun: string): DataError =>
  new DataError(
    'newer-version',
    `This ${noun} was made by a newer version of the game. Update, then try again.`,
  );

/** For a link or a file. Returns the value, or throws a DataError that says whether it is newer, or damaged and where. */
export function received<T>(schema: v.GenericSchema<T>, value: unknown, noun: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw isFromLaterRelease(result.issues)
    ? newerData(noun)
    : faultIn(result.issues, `This ${noun} is damaged`);
}

/** Returns the value, or throws a DataError that starts with `lead` and names the first field at fault. */
export function checked<T>(schema: v.GenericSchema<T>, value: unknown, lead: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw faultIn(result.issues, lead);
}

function faultIn([{ path, input, message }]: readonly v.GenericIssue[], lead: string): DataError {
  const place = path?.map(({ key }) => key).join('.') ?? 'the value';
  const fault = input === undefined ? 'is missing' : `is wrong (${message.slice(0, 160)})`;
  return new DataError('damaged-data', `${lead}: ${place} ${fault}.`, { place });
}
