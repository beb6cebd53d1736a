import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { includeFaults } from '../../scripts/lib/includes.js';

describe('the check that includes point one way', () => {
  it('allows the same folder, lower layers, carom.h and the C library', () => {
    const targets = [
      '"step/a.h"',
      '"query/a.h"',
      '"base/a.h"',
      '"carom.h"',
      '<stdint.h>',
      '<sys/a.h>',
    ];
    assert.deepEqual(
      includeFaults('src/step/a.c', targets.map((target) => `#include ${target}`).join('\n')),
      [],
    );
  });

  const REFUSED = [
    ['src/base/a.c', '#include "state/a.h"', 'src/base/a.c:2: base may not include state/a.h'],
    [
      'src/solver/a.h',
      '# include <geometry/a.h>',
      'src/solver/a.h:2: solver may not include geometry/a.h',
    ],
    ['src/query/a.c', '#include "step/a.h"', 'src/query/a.c:2: query may not include step/a.h'],
    ['src/carom.h', '#include "base/a.h"', 'src/carom.h:2: carom.h may not include base/a.h'],
    [
      'src/base/a.c',
      '#include "base/../api/a.h"',
      'src/base/a.c:2: give base/../api/a.h by its path from src/',
    ],
    ['src/extra/a.c', '', 'src/extra/a.c: extra is in no layer'],
  ];
  for (const [path, line, fault] of REFUSED) {
    it(`reports "${fault}"`, () => assert.deepEqual(includeFaults(path, `\n${line}`), [fault]));
  }
});
