source: {default: community, glyph: stand-in, color: stand-in}

survivors:
  anna:
    name: Anna
    full_name: Anna Kubrick
    role: Student
    unsensed: true
    quiet_search: true
    text: The killer can never sense her. What she finds by searching makes no noise.
    glyph: school
    color: "#f09ac0"
  william:
    name: William
    full_name: William Hooper
    role: Athlete
    bare_defence: 1
    sprint: 3
    # One source makes it exactly 3.
    shortest_sprint: 1
    text: >-
      Adds {bare_defence} to a defence in which he uses no item. As his main action he can sprint up to
      {sprint} steps, making noise where he stops.
    glyph: run-fast
    color: "#ffb347"
    source: {name: rulebook}
  marco:
    name: Marco
    full_name: Marco Carven
    role: Doctor
    starts_with: [med_kit]
    salvages: [adrenaline, tranquilizer]
    text: Starts with his Med-Kit. As his main action he can take an Adrenaline or a Tranquilizer from the discards.
    glyph: stethoscope
    color: "#8fd8f0"
  sophia:
    name: Sophia
    full_name: Sophia Scott
    role: Detective
    starts_with: [camera]
    finds_passages: true
    text: >-
      Starts with her Camera. As her main action she can cross a secret passage. With the Flashlight that is
      an extra action.
    glyph: magnify
    color: "#c3a6ff"
  johnson:
    name: Johnson
    full_name: Johnson Nispel
    role: Engineer
    # Two sources give him no limit, which 99 amounts to.
    slots: 6
    tool_bonus: 1
    text: Can carry {slots} items. When he uses a Toolbox, it makes {tool_bonus} repairs more.
    glyph: wrench
    color: "#a6dd7a"
