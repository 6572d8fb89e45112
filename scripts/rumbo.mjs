#!/usr/bin/env node
import { createRequire } from 'node:module';
import { prepare } from './prepare.mjs';

await prepare(process.argv[2]);
// React and Next choose their build as they load.
process.env.NODE_ENV = process.argv[2] === 'dev' ? 'development' : 'production';

const require = createRequire(import.meta.url);
require('./load-typescript.cjs');
require('./cli.ts');
