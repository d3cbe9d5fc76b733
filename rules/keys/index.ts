import keyLockedOut from './key-locked-out.ts';
import keyMisplaced from './key-misplaced.ts';
import keyMisspelt from './key-misspelt.ts';
import keyNotInRelease from './key-not-in-release.ts';
import keyUnknown from './key-unknown.ts';
import keyWrongFile from './key-wrong-file.ts';
import keyWrongScope from './key-wrong-scope.ts';

export default [keyWrongFile, keyWrongScope, keyLockedOut, keyNotInRelease, keyMisplaced, keyMisspelt, keyUnknown];
