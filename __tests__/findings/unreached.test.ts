import { expect, test } from "vitest";
import { editModels, keyed } from "./support.ts";

const COLUMNS = { id: "integer", shop_id: "integer", amount: "integer", fee: "integer", code: "text" };
const SOURCES = {
  "models/sources.yml": JSON.stringify({
    sources: [
      {
        name: "app",
        tables: ["sales", "shops"].map((name) => ({
          name,
          columns: Object.entries(COLUMNS).map(([column, data_type]) => ({ name: column, data_type })),
        })),
      },
    ],
  }),
  "fixtures/app/sales.csv": "id,shop_id,amount,fee,code\n1,1,10,1,a\n2,1,20,2,b\n",
  "fixtures/app/shops.csv": "id,shop_id,amount,fee,code\n1,1,0,0,a\n",
};
const [SALES, SHOPS] = ["sales", "shops"].map((name) => `{{ source('app', '${name}') }}`);
/** No search finds a text by its hash. That of `a` is among the rows at hand. */
const HIDDEN = "md5(code) = '5f4dcc3b5aa765d61d8327deb882cf99'";
const AT_HAND = "md5(code) = '0cc175b9c0f1b6a831c399e269772661'";
const edit = (sql, before = "1", after = "2") => [before, after].map((value) => sql.replace("$", value));

/** Each case's third item is the kind of its warning, if it must have one. */
async function expectKinds(cases, flags) {
  const { said, findings } = await editModels(cases, SOURCES, flags);
  for (const [name, [, , kind]] of Object.entries(cases)) {
    const kinds = said[name].filter((line) => line.startsWith("warn")).map((line) => line.split(/[ :]/)[1]);
    expect.soft(kinds, `${name}: ${said[name]}`).toEqual(kind ? [kind] : []);
  }
  return findings;
}

test("an edit is shown where a row can be found for its branch, and unchecked where none can", async () => {
  const findings = await expectKinds({
    branch: [...edit(`select id,\ncase when ${HIDDEN}\nthen $ else 0 end as x from ${SALES}`), "unchecked"],
    nested: [
      ...edit(`select case when fee > 0 then case when ${HIDDEN} then $ end end as x from ${SALES}`),
      "unchecked",
    ],
    in_sum: [
      ...edit(`select shop_id, sum(case when ${HIDDEN} then fee * $ end) as x from ${SALES} group by 1`),
      "unchecked",
    ],
    operand: [
      ...edit(
        `with rare as (select * from ${SALES} where ${HIDDEN}) select 0 as x from ${SALES} union all select fee + $ from rare`,
      ),
      "unchecked",
    ],
    exact: [
      ...edit(`select id, case when amount - 3 * fee = 7351 then $ else 0 end as x from ${SALES}`),
      "logic-changed",
    ],
    of_groups: [
      ...edit(
        `select shop_id, case when count(*) = 3 and sum(amount) = 4242 then $ else 0 end as x from ${SALES} group by 1`,
      ),
      "logic-changed",
    ],
    no_partner: [
      ...edit(
        `select s.id, case when p.id is null and s.fee = 77 then $ else 0 end as x from ${SALES} s left join ${SHOPS} p on p.id = s.shop_id`,
      ),
      "logic-changed",
    ],
    reached_at_hand: edit(`select case when ${AT_HAND} then $ end as x from ${SALES}`, "fee + fee", "fee * 2"),
    reached_by_search: edit(
      `select case when amount = 9999 then $ end as x from ${SALES}`,
      "upper(code)",
      "upper(lower(code))",
    ),
    beside_the_edit: edit(`select case when ${HIDDEN} then 1 else $ end as x from ${SALES}`, "abs(fee)", "abs(-fee)"),
  });
  expect(findings.find(({ node }) => node.endsWith(".branch"))).toMatchObject({
    message: expect.stringMatching(/^No row reached an edited expression of `branch`. Neither .* made-up inputs/),
    location: { line: 3 },
  });
});

test("the branches that a translation adds are not the user's", async () => {
  await expectKinds(
    {
      branch: [...edit(`select iff(${HIDDEN}, $, 0) as x from ${SALES}`, "111", "222"), "unchecked"],
      guarded: edit(`select $ as x from ${SALES}`, "(amount / 4)::int", "div0(amount, 4)::int"),
    },
    ["--dialect", "snowflake"],
  );
});

test("an empty model needs no rows at hand where made-up ones reach its edit, unless it has a test", async () => {
  const large = (amount) => `select id, ${amount} as due from ${SALES} where amount > 50`;
  const rewrite = [large("amount + fee"), large("amount - -fee")];
  const { said } = await editModels(
    { bare: rewrite, tested: rewrite },
    { ...SOURCES, "models/schema.yml": keyed("tested") },
  );
  expect(said).toEqual({ bare: [], tested: [expect.stringContaining("`tested` has no rows")] });
});
