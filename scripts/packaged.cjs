const { existsSync } = require('node:fs');
const { join } = require('node:path');

/** A package comes already built and without the pages' source, which every checkout has. */
exports.PACKAGED = !existsSync(join(__dirname, '..', 'app'));
