export const source = (table) => `{{ source('raw', '${table}') }}`;
export const ref = (model) => `{{ ref('${model}') }}`;

export const SOURCES = `sources:
  - name: raw
    tables:
      - name: guests
        columns:
          - {name: id, data_type: integer, data_tests: [unique, not_null]}
          - {name: name, data_type: string}
      - name: stays
        columns:
          - {name: id, data_tests: [unique, not_null]}
          - name: guest_id
            data_tests:
              - relationships: {arguments: {to: "source('raw', 'guests')", field: id}}
      - name: rooms
`;

export const INN = {
  "models/sources.yml": SOURCES,
  "models/stg_guests.sql": `select id as guest_id, name, lower(email) as email from ${source("guests")}`,
  "models/stg_rooms.sql": `select id as room_id, trim(label) as label from ${source("rooms")}`,
  "models/stg_stays.sql": `with all_stays as (select * from ${source("stays")})
select id as stay_id, guest_id, room_id, net, tax, gross, coalesce(nights, 1) as nights from all_stays
where not is_void and net + tax + gross > 0`,
  "models/bookings.sql": `select s.stay_id, s.nights, r.label from ${ref("stg_stays")} s join ${ref("stg_rooms")} r using (room_id)`,
  "models/schema.yml": `models:
  - name: bookings
    columns:
      - {name: stay_id, data_tests: [unique]}
      - {name: nights, data_tests: [not_null]}
`,
};

/** An edit of one of the inn's files. */
export const edit = (path, from, to) => ({ [path]: INN[path].replace(from, to) });

export const uncheckedIn = ({ report }) =>
  Object.fromEntries(
    report.findings
      .filter(({ kind }) => kind === "unchecked")
      .map(({ node, message }) => [node.split(".")[2], message]),
  );
