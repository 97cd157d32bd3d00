source: stand-in

decks:
  gilmora:
    name: Gilmora Tide
    aesyr: ysolde
    skills: [stasis, veil, fury]
    main:
      wispering_gilmora: 3
      elusive_gilmora: 2
      tide_gilmora: 2
      pale_gilmora: 2
      reef_gilmora: 2
      drifting_gilmora: 2
      mirror_gilmora: 2
      shoal_gilmora: 1
      pearl_gilmora: 1
      siren_gilmora: 1
      riptide_gilmora: 1
      abyssal_gilmora: 1
    side:
      deserter_marall: 2
      marall_assassin: 2
      leech_marall: 2
      thirsting_marall: 2
      nurse_marall: 2
  valkun:
    name: Valkun Blaze
    aesyr: kharn
    skills: [sunlance, fury, vault]
    main:
      ember_valkun: 3
      cliff_valkun: 2
      whelp_valkun: 2
      veteran_valkun: 2
      horned_valkun: 2
      storm_valkun: 2
      forge_valkun: 2
      shield_valkun: 1
      berserk_valkun: 1
      herald_valkun: 1
      cinder_valkun: 1
      tyrant_valkun: 1
    side:
      hatchling_skreel: 2
      warden_skreel: 2
      plague_skreel: 2
      scout_skreel: 2
      bone_skreel: 2
  marall:
    name: Marall Thirst
    aesyr: morrath
    skills: [mend, vital_transfusion, wither]
    main:
      young_marall: 3
      deserter_marall: 2
      marall_assassin: 2
      leech_marall: 2
      thirsting_marall: 2
      nurse_marall: 2
      weaver_marall: 2
      whisper_marall: 1
      tithe_marall: 1
      priest_marall: 1
      widow_marall: 1
      matriarch_marall: 1
    side:
      elusive_gilmora: 2
      tide_gilmora: 2
      pale_gilmora: 2
      reef_gilmora: 2
      drifting_gilmora: 2
  skreel:
    name: Skreel Murder
    aesyr: osketh
    skills: [sunlance, exhume, quicken]
    main:
      carrion_skreel: 3
      hatchling_skreel: 2
      warden_skreel: 2
      plague_skreel: 2
      scout_skreel: 2
      bone_skreel: 2
      glutton_skreel: 2
      moulting_skreel: 1
      omen_skreel: 1
      flock_skreel: 1
      reaper_skreel: 1
      lich_skreel: 1
    side:
      cliff_valkun: 2
      whelp_valkun: 2
      veteran_valkun: 2
      horned_valkun: 2
      storm_valkun: 2
