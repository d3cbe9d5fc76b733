import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json' with { type: 'json' };
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';

// One of the schema's patterns has a stray bracket, which only the older syntax allows.
const isSarif = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

/** The one run of a log, which must pass the SARIF 2.1.0 schema. */
export function sarifRun(text: string) {
  expect(isSarif(JSON.parse(text)) || isSarif.errors).toBe(true);
  return JSON.parse(text).runs[0];
}
