// Lets Node run the project's TypeScript, in the launcher and on its threads.
const Module = require('node:module');
const { join } = require('node:path');

require('tsx/cjs');

// tsx ignores the `paths` of tsconfig.json for files under node_modules, which is where an installed Rumbo lives.
const resolve = Module._resolveFilename;
Module._resolveFilename = function (request, ...rest) {
  return resolve.call(this, request.startsWith('@/') ? join(__dirname, '..', request.slice(2)) : request, ...rest);
};
