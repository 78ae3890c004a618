sources:
  - name: raw
    tables:
      - name: guests
      - name: stays
      - name: imports
      - name: tags
      - name: notes
      - name: rates
        columns:
          - {name: amount, data_type: numeric}
          - {name: valid_on, data_type: date}
