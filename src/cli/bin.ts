#!/usr/bin/env node
import fs from 'node:fs';
import { loadBundle } from './bundle.ts';

const { cli } = loadBundle(`${__dirname}/cli.bundle`, require, fs.readFileSync(`${__dirname}/cli.cache`));
process.exitCode = cli.run(process.argv.slice(2), cli.nodeTerminal());
