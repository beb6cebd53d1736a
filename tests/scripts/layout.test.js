import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { it } from 'node:test';
import { findEmscripten } from '../../scripts/lib/emscripten.js';
import { layoutModule } from '../../scripts/lib/layout.js';

// Where nothing has been built from C, there may be no compiler.
const toolchain = await findEmscripten(false).catch(() => undefined);
const skip = !toolchain && 'Emscripten is not installed';

async function layoutOf(test, text) {
  const folder = mkdtempSync(join(tmpdir(), 'carom-layout-'));
  test.after(() => rmSync(folder, { recursive: true }));
  const header = join(folder, 'sample.h');
  writeFileSync(header, `#include <stdint.h>\n${text}\n`);
  const module = await layoutModule(header, toolchain, folder);
  return { ...(await import(`data:text/javascript,${encodeURIComponent(module)}`)) };
}

it('takes limits, enums and offsets from the compiler', { skip }, async (test) => {
  const header = `
    #define CAROM_H
    #define CAROM_API __attribute__((used))
    #define CAROM_TWICE(x) (2 * (x))
    #define CAROM_SMALL 1e-4F
    #define CAROM_MANY CAROM_TWICE(1U << 30)
    typedef int32_t CaromHandle;
    /// Documented.
    typedef enum { CAROM_FIELD_POINT_MASS = -2, CAROM_DRAG, CAROM_FIELD_FLUID = 1 << 3 } CaromFieldKind;
    typedef struct { float x, y; } CaromVec;
    typedef struct CaromField { CaromVec at[2]; const uint8_t *cell_data; CaromHandle body; } CaromField;`;
  assert.deepEqual(await layoutOf(test, header), {
    SMALL: 1e-4,
    MANY: 2 ** 31,
    LARGEST_STRUCT_WORDS: 6,
    CaromFieldKind: { pointMass: -2, drag: -1, fluid: 8 },
    CaromVec: { x: 0, y: 1, WORDS: 2 },
    CaromField: { at: 0, cellData: 4, body: 5, WORDS: 6 },
  });
});

it('refuses a field that does not start a word', { skip }, async (test) => {
  const header = 'typedef struct { int16_t a, b; } CaromPair;';
  await assert.rejects(layoutOf(test, header), /CaromPair, b.* not a whole number of words/);
});
