export const SHOP = {
  "seeds/raw_orders.csv": "order_id,status,placed_on\n1,open,2024-01-01\n2,shipped,2024-01-02\n3,shipped,2024-01-03\n",
  "seeds/raw_payments.csv": "order_id,cents,method\n1,500,card\n2,1500,cash\n2,250,card\n3,9000,card\n",
  "models/stg_orders.sql": "select order_id, status, placed_on from {{ ref('raw_orders') }}",
  "models/stg_payments.sql": "select order_id, cents / 100.0 as amount, method from {{ ref('raw_payments') }}",
  "models/paid_per_order.sql":
    "{{ config(materialized='ephemeral') }} select order_id, sum(amount) as paid from {{ ref('stg_payments') }} group by 1",
  "models/orders.sql": `with joined as (select * from {{ ref('stg_orders') }} left join {{ ref('paid_per_order') }} using (order_id))
    select * from joined`,
  "models/big_orders.sql": "select order_id\nfrom {{ ref('orders') }}\nwhere paid > 10",
  "snapshots/order_history.yml": `snapshots:
  - {name: order_history, relation: ref('orders'), config: {unique_key: order_id, strategy: timestamp, updated_at: placed_on}}`,
  "models/schema.yml": `
models:
  - name: orders
    columns: [{name: order_id, data_tests: [unique]}, {name: paid, data_tests: [not_null]}]
semantic_models:
  - name: order_facts
    model: ref('orders')
    defaults: {agg_time_dimension: placed_on}
    dimensions: [{name: placed_on, type: time}]
    measures: [{name: paid_total, agg: sum, expr: "coalesce(paid, 0)"}, {name: order_count, agg: count, expr: order_id}]
metrics:
  - {name: revenue, label: Revenue, type: simple, type_params: {measure: paid_total}}
  - {name: order_volume, label: Orders, type: simple, type_params: {measure: order_count}}
exposures:
  - {name: finance, type: dashboard, owner: {name: Finance}, depends_on: ["ref('orders')"]}
  - {name: board, type: dashboard, owner: {name: Finance}, depends_on: ["metric('revenue')"]}
  - {name: shipping, type: dashboard, owner: {name: Depot}, depends_on: ["ref('stg_orders')"]}
`,
};
