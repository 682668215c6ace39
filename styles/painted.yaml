name: Painted
about: A battle map in full colour, with texture, shadow and lamplight
extend: ink

effects: {painted: yes, hatching: no, rough: no, debris: no}
