// The package's entries carry everything, so that an embedded game fetches nothing but its `src`.
import * as extras from './extras.ts';
import { extrasSource } from './extras-source.ts';

extrasSource.loaded = extras;
