# The look (palette, logo, features) is in the inherited file.
INHERIT: docs/theme/look.yml

site_name: Wound & Parry
site_description: Two old-school combat systems, with exact odds and tools for the table.
site_url: !ENV SITE_URL

exclude_docs: |
  /theme/
  /widgets/

not_in_nav: |
  /about/sources.md

hooks: [mkdocs_hooks.py]

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

plugins:
  macros:
    module_name: macros
    on_undefined: strict
    on_error_fail: true

markdown_extensions:
  admonition: {}
  attr_list: {}
  def_list: {}
  md_in_html: {}
  tables: {}
  toc:
    permalink: true
    permalink_title: Link to this section
  pymdownx.details: {}
  pymdownx.highlight: {}
  pymdownx.superfences: {}

nav:
  - Home: index.md
  - Which system?: lab/balance.md
  - systems # Stands for a section for each one: see macros/menu.py.
  - Tools:
      - Fight tracker: table/fight.md
      - Roster: table/roster.md
      - Bestiary: table/bestiary.md
      - Encounters: lab/groups.md
      - House rules: table/rulings.md
      - Workshop: lab/grids.md
      - Dice calculator: lab/dice.md
      - Offline and print: table/offline.md
      - Backup: table/backup.md
  - For developers:
      - How the odds work: about/method.md
      - House editions: about/house.md
      - Reference: about/reference.md
      - Speed: about/speed.md
      - Architecture: about/architecture.md
      - Contributing: about/contributing.md
