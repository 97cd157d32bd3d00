// The messages between the page and the host. Each is JSON, in one text frame of the socket at `/socket`.
// A field that is marked optional is left out while it is empty, zero or false.
// All text is somebody's own, and must only ever be shown as text. Colours are `#rrggbb` or `#rrggbbaa`.

// Pictures and pieces

/**
 * Its file is `assets + id + "@" + scale + ".webp"`, for a scale of 1, 2 or 4 pixels to a unit. The file
 * covers the picture and its margin on every side. An id always means the same picture.
 * @typedef {object} Picture
 * @property {string} id
 * @property {number} w
 * @property {number} h
 * @property {number} margin
 * @property {number} radius The corners of its outline, when it glows.
 * @property {string} [outline] What glows, if not all of it, as the `d` of an SVG path.
 * @property {number} hint_y How far below its top edge the middle of a hint goes.
 * @property {boolean} [hint_warns] A hint on it tells of harm.
 */

/**
 * @typedef {object} Detail
 * @property {string} title
 * @property {{heading: string, text: string}[]} [notes]
 * @property {Picture} [picture] The face to show enlarged, if not the piece's own.
 */

/**
 * It lies on a table of 1180 by 728, which has a band for the prompt from 518 to 560.
 * Its box is `picture.w * scale` by `picture.h * scale`, and is turned about its middle.
 * @typedef {object} Piece
 * @property {string} id
 * @property {Picture} picture
 * @property {number} x
 * @property {number} y
 * @property {number} [z] Among equals, later pieces lie on top.
 * @property {number} [angle] In degrees, clockwise.
 * @property {number} [scale] 1 if it is left out.
 * @property {string[]} [tags] Further names by which an action may refer to it.
 * @property {string} title What it is called in a list of targets.
 * @property {string} [note] A few words under that title.
 * @property {string} [spoken] Its label for a screen reader. Scenery has none.
 * @property {Detail} [detail]
 * @property {Tray} [contents] What opens when a pile is tapped.
 * @property {string} [origin] The id of the piece that it glides from when it appears.
 * @property {string} [fate] The id of the piece that it glides into when it goes.
 * @property {Picture} [carried] What comes away when it is dragged, if not the piece itself.
 * @property {boolean} [aims] Dragging it draws an arrow, and leaves it where it is.
 * @property {boolean} [rolled] It tumbles as it appears.
 * @property {boolean} [loose] It can be picked up even when no move uses it. It is grey while it is refused.
 * @property {boolean} [fixed] It is part of the board, and never glides.
 */

/**
 * Pieces spread out above the table. The page arranges them, so their `x` and `y` mean nothing.
 * @typedef {{title: string, pieces: Piece[]}} Tray
 */

/** @typedef {{x: number, y: number, w: number, h: number}} Area */

/**
 * @typedef {object} Fact
 * @property {string} label
 * @property {string} value
 * @property {string} [glyph] The name of an icon, whose file is `/glyphs/NAME.svg`.
 * @property {string} [color]
 * @property {string} [piece] The id of the piece that says more.
 */

// What can be done

/**
 * The first action that fits a gesture wins. `piece` and `onto` are each a piece's id, or one of its tags.
 * @typedef {object} Action
 * @property {string} id
 * @property {"click" | "drag" | "button"} kind
 * @property {string} title The move in words, such as "Attack with the Pilot". For a button, its label.
 * @property {string} [cost] Such as "Pay 3 rage, leaving 1".
 * @property {string} [piece]
 * @property {string} [onto]
 * @property {string} [glyph]
 * @property {boolean} [primary] The gold button.
 * @property {string} [hint] The outcome in a few words, to show on the target.
 * @property {[string, string]} [aside] Another piece's id, and what to show on it meanwhile.
 * @property {Detail} [forecast] The outcome in full.
 * @property {Piece[]} [trail] To lay on the table while its target is chosen, such as a route.
 * @property {boolean} [quiet] It changes only the player's own notes, so its piece does not glow.
 * @property {string} [rank] Its standing, if it is among the best moves of a hint.
 * @property {string} [same] The id of an earlier action that makes the very same move, by another gesture.
 * @property {boolean} [takes_back] It takes a pick back out of the half-made play.
 */

/**
 * A gesture that the rules refuse.
 * @typedef {object} Barred
 * @property {"click" | "drag"} kind
 * @property {string} piece
 * @property {string} [onto]
 * @property {string} text
 * @property {string} [remedy]
 * @property {string} [rule] The heading of the rules page that gives the rule, as `#id` or in words.
 */

// The story

/**
 * @typedef {object} Line
 * @property {string} [title]
 * @property {string} [text]
 * @property {string} glyph
 * @property {string} color
 * @property {boolean} [heading]
 * @property {string} [rule]
 */

/**
 * @typedef {object} Actor
 * @property {Picture} [picture]
 * @property {string} [name]
 * @property {string} [caption]
 * @property {boolean} [strikes]
 * @property {boolean} [falls]
 */

/**
 * With only words, it is a banner. The table must not give the outcome away before it is told.
 * @typedef {object} BigMoment
 * @property {string} title
 * @property {string} [text]
 * @property {string} color
 * @property {Actor} [left]
 * @property {Actor} [right]
 * @property {Piece[]} [pieces]
 * @property {string} [outcome]
 */

/**
 * One event.
 * @typedef {object} Frame
 * @property {Line} line
 * @property {number} [seconds] How long the table rests on it.
 * @property {Picture} [spotlight] Another seat's card, to hold up.
 * @property {string} [caption] The words under that card.
 * @property {{piece: string, text: string, color: string}[]} [floaters]
 * @property {{piece: string, at: string}[]} [lunges]
 * @property {BigMoment} [moment]
 */

/**
 * @typedef {object} Result
 * @property {string} verdict
 * @property {string} headline
 * @property {string} [story]
 * @property {Picture} [picture]
 * @property {[string, string][]} [figures]
 * @property {{title: string, text: string, when?: string, picture?: Picture}[]} [turning_points]
 * @property {string} [title] What the exhibits show.
 * @property {{label: string, picture: Picture, narrow?: Picture}[]} [exhibits] A chart is drawn again for a phone.
 */

/**
 * @typedef {object} Advice
 * @property {string} title
 * @property {string} [text]
 * @property {{standing: string, good?: boolean, chance: string, name: string, reason?: string}[]} [moves]
 * @property {string} [footnote]
 */

// Screens

/**
 * What stands until a later update changes it. Every field is in a full update.
 * @typedef {object} Standing
 * @property {Picture | null} backdrop
 * @property {string} status Such as the round.
 * @property {string[]} phases
 * @property {number} phase
 * @property {Tray | null} tray
 * @property {string[]} hand The ids of the pieces that the player holds.
 * @property {Fact[]} facts
 * @property {Area | null} board The map, in a game that has one.
 * @property {string[]} beacons The ids of the pieces to point to while they are out of sight.
 * @property {{name: string, picture: Picture} | null} scene A phone shows it whole, in place of the table.
 * @property {string} who
 * @property {string} text
 * @property {string} help
 * @property {boolean} urgent The player has to act.
 * @property {string} point Goes back with an action, so that one meant for another screen is refused.
 * @property {Action[]} actions
 * @property {Barred[]} barred
 * @property {string} otherwise What to say of any other gesture.
 * @property {boolean} free Anything may be dragged anywhere. See `drop` and `menu`.
 * @property {string[]} commands Any of undo, redo, take_back, hint, concede, agree, refuse and carry_on.
 * @property {string} request What another person asks for, such as an undo. `agree` or `refuse` answers it.
 * @property {Advice | null} advice
 * @property {string} trouble Play has stopped. This says why.
 * @property {boolean} playing It shows an event. Rest on its last frame before showing the next update.
 * @property {boolean} over
 * @property {number} news_from The index of the first line of the log that is news.
 * @property {boolean} has_earlier The log has older lines, which `earlier` fetches.
 */

/**
 * What is told once.
 * @typedef {object} Passing
 * @property {Frame[]} [frames] The events since the last update.
 * @property {string[]} [sounds] Each one's file is `assets + id + ".wav"`.
 * @property {boolean} [chime] The player's turn has come.
 * @property {string} [message]
 * @property {Result} [result]
 */

/**
 * Updates come as fast as the game makes them, and the page paces them. A `full` one starts afresh.
 * `pieces` are those that are new or changed, and `order` lists every piece's id, if that list has changed.
 * The log keeps `log.keep` lines, after letting go of `log.drop` at its front, and gains `log.lines`.
 * @typedef {{type: "screen", full?: boolean, pieces?: Piece[], order?: string[],
 *   log?: {drop: number, keep: number, lines: Line[]}} & Partial<Standing> & Passing} Update
 */

/**
 * All the updates so far, put together, with what the latest one told.
 * @typedef {{full: boolean, pieces: Piece[], log: Line[]} & Standing & Passing} Screen
 */

// The room

/**
 * A place for one person: a whole seat, or one part of a seat that several share.
 * @typedef {object} Chair
 * @property {string} id
 * @property {string} side Its seat, or the seats of its team.
 * @property {string} name
 * @property {string} caption
 * @property {Picture} picture
 * @property {"screen" | "phone" | "computer"} kind `screen` is the host's own.
 * @property {string} person Empty while nobody has it.
 * @property {boolean} present Its person is connected.
 * @property {boolean} yours
 * @property {boolean} open You may take it.
 */

/**
 * @typedef {object} Room
 * @property {"room"} type
 * @property {{id: string, title: string, accent: string, typeface: "text" | "heading" | "classic",
 *   ends: boolean, has_bots: boolean, has_teams: boolean}} game Each typeface but `text` is at
 *   `/fonts/TYPEFACE.ttf`.
 * @property {boolean} started
 * @property {string} name Yours.
 * @property {boolean} watching
 * @property {boolean} may_watch
 * @property {Chair[]} chairs
 * @property {string[]} watchers
 * @property {string[]} notices What the players should know of the set-up.
 */

/**
 * The socket closes after it. With `wait`, `full` or `closed` the page keeps its token, and may try again.
 * With `replaced`, the same token has been used in another tab.
 * @typedef {object} Refused
 * @property {"refused"} type
 * @property {"code" | "wait" | "token" | "full" | "closed" | "replaced" | "removed" | "message"} reason
 * @property {string} text
 */

/**
 * @typedef {object} MenuEntry
 * @property {number} id
 * @property {string} label A slash puts it in a submenu.
 * @property {string} [question] If there is one, ask it, and send the answer as `text`.
 * @property {string} [suggestion]
 */

/**
 * A part of the rules page: text, or an element with parts of its own.
 * @typedef {string | {tag: string, id?: string, start?: number, children: Prose[]}} Prose
 */

/**
 * `welcome` comes first, then `room`, and then a full update if you have a table to see.
 * `room` comes again whenever it changes. An action that is refused is answered with a full update.
 * @typedef {{type: "welcome", token: string, assets: string, chime: string}
 *   | Refused | Room | Update
 *   | {type: "menu", entries: MenuEntry[]}
 *   | {type: "rules", page: Prose[]}
 *   | {type: "notice", text: string}
 *   | {type: "pong"}} FromHost
 */

/**
 * `hello` comes first, with one of the three ways in. A link carries `#join=INVITATION` or `#seat=TOKEN`.
 * An `action` is the id of an action, or one of the commands. On a free table, `drop` lets a piece go with
 * its middle `at` a point, over the pieces `under` it, topmost first. `menu` asks what can be done with some
 * pieces, or with none, to the table, and `run` chooses from the latest menu.
 * @typedef {{type: "hello", token?: string, invitation?: string, code?: string, name?: string}
 *   | {type: "name", name: string}
 *   | {type: "sit", chair: string}
 *   | {type: "stand", chair: string}
 *   | {type: "watch"}
 *   | {type: "act", point: string, action: string}
 *   | {type: "drop", piece: string, at: [number, number], under: string[], whole?: boolean, face_down?: boolean}
 *   | {type: "menu", pieces: string[], at: [number, number]}
 *   | {type: "run", entry: number, text?: string}
 *   | {type: "rules"}
 *   | {type: "earlier"}
 *   | {type: "ping"}} ToHost
 */

export {};
