import fc from "fast-check";

const BODIES = [
  (from) => `select id, n from ${from}`,
  (from) => `select id, {{ scaled('n') }} as n from ${from}`,
  (from) => `select id, n from ${from} where id <= {{ var('most') }}`,
  (from) => `select id % 3 as id, n from ${from}`,
  (from) => `select id, nullif(n, 2) as n from ${from}`,
  (from) => `select id, n / (id - 2) as n from ${from}`,
  (from) => `select id from ${from}`,
  (from, other) => `select a.id, a.n + b.n as n from ${from} a join ${other} b on b.id = a.id`,
];
const TESTS = [
  () => "{name: id, data_tests: [unique]}",
  () => "{name: n, data_tests: [not_null]}",
  () => "{name: n, data_tests: [{small: {config: {severity: warn}}}]}",
  (other) => `{name: id, data_tests: [{relationships: {to: "${other}", field: id}}]}`,
];

const model = fc.record({
  // Most bodies are sound, so that there is something left to break.
  body: fc.oneof({ arbitrary: fc.nat(2), weight: 2 }, { arbitrary: fc.nat(BODIES.length - 1), weight: 1 }),
  test: fc.nat(TESTS.length - 1),
  parents: fc.tuple(fc.nat(20), fc.nat(20)),
  materialized: fc.constantFrom("view", "table", "ephemeral"),
});
const MODELS = 7;
const knobs = {
  factor: fc.constantFrom(1, 50),
  most: fc.constantFrom(3, 9),
  limit: fc.constantFrom(10, 2),
  lastRow: fc.constantFrom("4,4", "3,4", "4,"),
};

export const design = fc.record({ models: fc.array(model, { minLength: MODELS, maxLength: MODELS }), ...knobs });

/** A design that pg-mem can run, as its models do no arithmetic. */
export const plainDesign = design.map((given) => ({
  ...given,
  models: given.models.map((own) => ({ ...own, body: own.body % 2 === 0 ? 2 : 0 })),
}));

/** One change to a design: of a model, a macro, a var, a generic test or the seed. */
export const edit = fc.oneof(
  fc.tuple(fc.nat(MODELS - 1), model).map(([index, next]) => ({ index, next })),
  ...Object.entries(knobs).map(([name, values]) => values.map((value) => ({ [name]: value }))),
);

export function edited(given, edits) {
  const models = given.models.map((own, index) => edits.findLast((change) => change.index === index)?.next ?? own);
  return Object.assign({}, given, ...edits, { models });
}

export function filesOf({ models, factor, most, limit, lastRow }) {
  const ref = (pick, index) => (pick % (index + 1) === index ? "ref('numbers')" : `ref('m${pick % (index + 1)}')`);
  const entries = models.map(
    ({ test, parents }, index) => `  - {name: m${index}, columns: [${TESTS[test](ref(parents[1], index))}]}`,
  );
  const sql = models.map(({ body, parents, materialized }, index) => [
    `models/m${index}.sql`,
    `{{ config(materialized='${materialized}') }} ${BODIES[body](...parents.map((pick) => `{{ ${ref(pick, index)} }}`))}`,
  ]);
  return {
    "dbt_project.yml": `name: shop\nvars: {most: ${most}}\n`,
    "seeds/numbers.csv": `id,n\n1,1\n2,2\n3,3\n${lastRow}\n`,
    "macros/numbers.sql": `{% macro scaled(column) %}{{ column }} * {{ factor() }}{% endmacro %}{% macro factor() %}${factor}{% endmacro %}
      {% test small(model, column_name) %}select * from {{ model }} where {{ column_name }} > ${limit}{% endtest %}`,
    "models/schema.yml": `models:\n${entries.join("\n")}\n`,
    ...Object.fromEntries(sql),
  };
}

/** `FUZZ_RUNS` makes a property try more cases. */
export const runs = (usual) => ({ seed: 2027, numRuns: Number(process.env.FUZZ_RUNS ?? usual), endOnFailure: true });
