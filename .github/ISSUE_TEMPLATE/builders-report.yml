name: Builder's report
description: You built a box, and it worked or it did not. Писать можно по-русски.
title: "Builder's report: "
body:
  - type: markdown
    attributes:
      value: >
        Thank you! We have no Raspberry Pi to try this on, so a box that simply worked is news too.
        This page is public, so do not attach wifi.txt, settings.txt or a backup.
  - type: dropdown
    id: build
    attributes:
      label: Which box? · Какая коробка?
      options: [The shoebox, The full build, My own design]
    validations:
      required: true
  - type: dropdown
    id: board
    attributes:
      label: Which Raspberry Pi? · Какая плата?
      options: [Zero 2 W, 3A+, 3B, 3B+, 4B, Pi 5, Another]
    validations:
      required: true
  - type: dropdown
    id: software
    attributes:
      label: How did you install it? · Как устанавливали?
      options: [The SD image, The installer]
    validations:
      required: true
  - type: checkboxes
    id: worked
    attributes:
      label: What worked? · Что заработало?
      options:
        - label: The panel shows the menu · На экране есть меню
        - label: Set up my box learnt every button · Коробка запомнила все кнопки
        - label: We played a whole game · Мы сыграли целую партию
        - label: The speaker is clear · Колонку хорошо слышно
        - label: Phones joined over our Wi-Fi · Телефоны подключились через домашний Wi-Fi
        - label: Phones joined the box's hotspot · Телефоны подключились к Wi-Fi самой коробки
  - type: textarea
    id: story
    attributes:
      label: What went wrong, or was hard to follow? · Что не вышло или было непонятно?
      description: Say what you did, what you expected, and what the box did. Photos help.
  - type: textarea
    id: report
    attributes:
      label: The box's report · Отчёт коробки
      description: >
        Choose Self-test in the menu, switch off, put the card in your computer, and drag trololo-report.txt
        here. With the installer, run `trololo doctor --report`. The report holds no names or passwords.
  - type: textarea
    id: parts
    attributes:
      label: Parts, cost and time · Детали, цена и время
      description: Which buttons, leads and panel did you buy, and did they fit? How long did it all take?
