# yaml-language-server: $schema=business.schema.json
# An invented Californian wholesaler of janitorial, packaging and safety supplies.
version: 1
name: Harbor Supply
domain: harbor-supply.example
country: US

sales:
  orders_per_year: 1050
  order_value: 4800
  most_lines: 5
  delivery_days: 5
  growth_percent: 8
  seasons: [0.9, 0.9, 1, 1, 1, 1, 0.95, 1.15, 1.15, 1.2, 1.1, 0.85]
  least_margin: 4
  order_details: [Monthly restock, Phone order, Web order, Rush, Standing order]
  faults: [Will not start, Loss of suction, Battery will not charge, Leaking tank, Brush motor noise]

sites:
  - { code: Main, name: West Sacramento, warehouse: Main warehouse, address: 2150 Harbor Blvd, town: West Sacramento }
  - { code: Bay, name: East Bay, warehouse: Hayward branch, address: 840 Industrial Blvd, town: Hayward }

families:
  - name: Towels and tissue
    prefix: H-
    cost_percent: 72
    vendor_trade: Paper
    products:
      - { name: "Multifold towels, %/case", unit: cs, sizes: [2400, 4000], price: [28, 42], cost: 19, story: part }
      - { name: "Hardwound roll towels % ft, 6/case", unit: cs, sizes: [350, 600, 800], price: [31, 44, 56] }
      - { name: "Bath tissue 2-ply, % rolls", unit: cs, sizes: [48, 80, 96], price: [36, 57, 66] }
      - { name: "Jumbo tissue % in, 12/case", unit: cs, sizes: [9, 12], price: [38, 54] }
      - { name: "Facial tissue, % boxes", unit: cs, sizes: [30], price: 33 }
  - name: Can liners
    prefix: H-
    cost_percent: 66
    vendor_trade: Plastics
    products:
      - {
          name: "Black can liners % gal, 100/case",
          unit: cs,
          sizes: [33, 45, 55, 60],
          price: [27, 34, 42, 47],
          story: second_part,
        }
      - { name: "Clear can liners % gal, 500/case", unit: cs, sizes: [10, 16, 33], price: [24, 31, 46] }
      - { name: "Compostable liners % gal, 100/case", unit: cs, sizes: [13, 32], price: [44, 86] }
  - name: Cleaning chemicals
    prefix: H-
    cost_percent: 58
    vendor_trade: Chemical
    products:
      - { name: Neutral floor cleaner % gal, sizes: [1, 5], price: [16, 62] }
      - { name: Heavy-duty degreaser % gal, sizes: [1, 5], price: [21, 84] }
      - { name: Disinfectant concentrate % gal, sizes: [1, 5], price: [27, 112] }
      - { name: Floor finish % gal, sizes: [1, 5], price: [29, 118] }
      - { name: "Foaming hand soap % ml, 4/case", unit: cs, sizes: [1000, 1250], price: [43, 52] }
      - { name: "Glass cleaner 32 oz, %/case", unit: cs, sizes: [12], price: 38 }
  - name: Gloves and safety
    prefix: H-
    cost_percent: 64
    vendor_trade: Safety Products
    products:
      - {
          name: "Nitrile gloves %, 1000/case",
          unit: cs,
          sizes: [L, M, S, XL],
          price: [68, 68, 68, 68],
          story: short_part,
        }
      - { name: "Vinyl gloves %, 1000/case", unit: cs, sizes: [M, L, XL], price: [36, 36, 36] }
      - { name: "Safety glasses, %/box", unit: bx, sizes: [12], price: 29 }
      - { name: "Hi-vis vest %, 10/pack", unit: pk, sizes: [M, L, XL], price: [58, 58, 58] }
      - { name: First aid kit for % people, sizes: [25, 50], price: [34, 59] }
      - { name: Acrylic counter shield % in, sizes: [24x32], price: 74, story: dead_part }
  - name: Boxes and packaging
    prefix: H-
    cost_percent: 76
    vendor_trade: Container
    story: eroding_family
    products:
      - {
          name: "Shipping boxes % in, 25/bundle",
          unit: bdl,
          sizes: [12x12x12, 16x12x12, 18x18x16, 24x18x18],
          price: [41, 48, 69, 88],
        }
      - { name: "Stretch film 18 in % ga, 4/case", unit: cs, sizes: [70, 80, 90], price: [58, 66, 74] }
      - { name: "Carton tape % in, 36/case", unit: cs, sizes: [2, 3], price: [62, 89] }
      - { name: Bubble roll 24 in x % ft, unit: rl, sizes: [250, 500], price: [47, 82] }
  - name: Food service
    prefix: H-
    cost_percent: 70
    vendor_trade: Disposables
    products:
      - { name: "Paper hot cups % oz, 1000/case", unit: cs, sizes: [8, 12, 16], price: [54, 68, 79] }
      - { name: "Fiber takeout boxes % in, 200/case", unit: cs, sizes: [6, 8, 9], price: [32, 47, 53] }
      - { name: "Dinner napkins, %/case", unit: cs, sizes: [3000], price: 46 }
      - { name: Foil roll 18 in x % ft, unit: rl, sizes: [500, 1000], price: [39, 71] }
  - name: Mops and carts
    prefix: H-
    cost_percent: 60
    vendor_trade: Manufacturing
    products:
      - { name: "Loop mop heads % oz, 12/case", unit: cs, sizes: [16, 24, 32], price: [58, 74, 92] }
      - { name: Mop bucket with wringer % qt, sizes: [26, 35], price: [64, 82] }
      - { name: "Microfiber cloths, %/pack", unit: pk, sizes: [24, 48], price: [22, 39] }
      - { name: Round trash can % gal, sizes: [20, 32, 44], price: [26, 35, 52] }
      - { name: Janitor cart with % shelves, sizes: [3], price: 189 }
  - name: Floor machines
    prefix: H-
    cost_percent: 68
    vendor_trade: Equipment
    serviced: true
    products:
      - { name: Upright vacuum % in, sizes: [12, 15], price: [289, 415] }
      - { name: Wet/dry vacuum % gal, sizes: [10, 18], price: [345, 560] }
      - { name: Floor buffer % in, sizes: [17, 20], price: [820, 965] }
      - { name: Walk-behind scrubber % in, sizes: [20], price: 4350 }

invented_customers:
  count: 2140
  groups:
    - name: Cleaning contractors
      trades: [Janitorial, Building Services, Facility Care]
    - name: Businesses
      trades: [Logistics, Foods, Property Management, Senior Living, Hospitality, Manufacturing]
    - name: Resellers
      tax_exempt: true
      trades: [Hardware, Restaurant Supply, Office Products]
  named:
    - { row: 2, name: Capitol Building Services, story: debtor }
    - { row: 3, name: Delta Facility Care, story: quiet_customer }
    - { row: 23, name: Redwood Coast Janitorial, town: Santa Rosa, story: customer }

invented_vendors:
  count: 96
  groups:
    - name: Manufacturers
      trades: [Paper, Plastics, Chemical, Safety Products, Container, Disposables, Manufacturing, Equipment]
    - name: Services
      trades: [Freight, Forklift Service, IT Services, Printing]
