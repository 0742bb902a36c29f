// Runs in learn.html: puts each `data-check` claim to the engine. Gives those that fail.

export async function checkClaims() {
  const { analyze, misereQuotient, sequence } = await import("/site/grundy-board.js");
  const range = (count) => [...Array(count).keys()];
  const values = async (rules, count) => [...(await sequence(rules, count)).values];
  const set = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
  const numbersIn = (text) => (text.match(/\d+/g) ?? []).map(Number);
  const decimalsIn = (text) => text.match(/\d+(\.\d+)?/g).map(Number);
  const PHI = (1 + Math.sqrt(5)) / 2;
  const heapsOf = (position) => numbersIn(position.replace(/\(.*?\)/g, ""));
  const lasker = await values("lasker", 400);
  const splits = (heap) => range(heap >> 1).map((index) => [index + 1, heap - index - 1]);
  const everyK = (claim) => range(90).slice(1).every(claim);
  const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

  /** What one move can leave of a heap, nearest first, as a real board allows it. */
  async function followers(rules, heap) {
    const board = document.body.appendChild(
      Object.assign(document.createElement("grundy-board"), { position: `${rules} ${heap}` }),
    );
    await board.ready;
    const legal = [
      ...range(heap)
        .reverse()
        .map((left) => [left]),
      ...range(heap + 1).flatMap(splits),
    ].filter((left) => {
      try {
        board.restart();
        board.play(left.join(" "));
        return true;
      } catch {
        return false;
      }
    });
    board.remove();
    return legal;
  }
  const valueOf = async (rules, heaps) => (await analyze(`${rules} ${heaps.join(" ")}`)).grundy;

  const quotient = (rules) => misereQuotient(rules, { heaps: 40 });
  /** The element of a name such as "ab²". */
  const elementOf = ({ elements, product }, name) =>
    [...name.normalize("NFKD").matchAll(/([a-z])(\d*)/g)]
      .flatMap(([, letter, power]) => range(Number(power || 1)).map(() => elements.indexOf(letter)))
      .reduce((first, second) => product[first][second], 0);

  // Each takes the numbers in the text, the words of the claim, and the board that it captions.
  const claims = {
    xor: async (said) => (await valueOf("nim", said)) === 0,
    add: ([a, b, sum]) => a + b === sum,
    remainder: ([number, divisor, left]) => number % divisor === left,
    solve: ([a, b, ...said]) => same(said, [a, b, a ^ b]),
    doubles: (said) => said.every((power, place) => power === 2 ** place),
    columns: async (said) => {
      // A row of weights, then rows of a number and its digits. The last is the nim-sum of the others.
      const width = said.indexOf(1) + 1;
      const numbers = said.slice(width).filter((_, index) => index % (width + 1) === 0);
      const weights = range(width).map((place) => 2 ** (width - 1 - place));
      const rows = numbers.flatMap((number) => [
        number,
        ...numbersIn([...number.toString(2).padStart(width, "0")].join()),
      ]);
      return same(said, [...weights, ...rows]) && claims.xor(numbers);
    },
    binary: ([number, digits]) => number.toString(2) === String(digits),
    powers: ([number, ...powers]) =>
      powers.every((power) => !(power & (power - 1))) && powers.reduce((a, b) => a | b) === number,
    mex: (said) => range(9).find((value) => !said.slice(0, -1).includes(value)) === said.at(-1),
    values: async (said, [rules]) => same(said, await values(rules, said.length)),
    table: async (said, [rules]) => same(said, [...range(said.length / 2), ...(await values(rules, said.length / 2))]),
    g: async ([heap, value], [rules]) => (await valueOf(rules, [heap])) === value,
    same: async ([far, near, value], words) => (await claims.g([far, value], words)) && claims.g([near, value], words),
    each: async (said, [rules]) =>
      same(said.slice(said.length / 2), (await analyze(`${rules} ${said.slice(0, said.length / 2).join(" ")}`)).parts),
    takes: async (said, [rules, heap]) => same(said, await values(rules, +heap)),
    split: async (said, [rules, ...heaps]) => {
      const { parts, grundy } = await analyze(`${rules} ${heaps.join(" ")}`);
      return same(said, [...parts, grundy]);
    },
    n: async (said, [rules]) => (await Promise.all(said.map((heap) => valueOf(rules, [heap])))).every(Boolean),
    outcome: async (said, [outcome, rules, misere]) =>
      (await analyze(`${rules} ${said.join(" ")}`, { misere })).outcome === outcome,
    moves: async (said, [rules]) =>
      same(
        said,
        (await followers(rules, 12)).map(([left]) => 12 - left),
      ),
    followers: async ([heap, ...said], [rules]) => same(said, (await followers(rules, heap)).flat()),
    // The heap is named in the claim if the text does not start with it.
    "follower-values": async (numbers, [rules, ...named]) => {
      const [heap, ...said] = [...named.map(Number), ...numbers];
      return same(said, await Promise.all((await followers(rules, heap)).map((left) => valueOf(rules, left))));
    },
    period: async ([length, start], [rules]) =>
      same((await sequence(rules, 1000)).period, { start, length, saltus: 0 }),
    code: async (_, [rules], __, text) => same(await values(rules, 300), await values(text, 300)),
    "code-digits": (_, digits, __, text) => text === `0.${digits.join("")}`,
    digits: async ([nothing, one, two]) =>
      same(
        await Promise.all([
          followers(`octal(0.${nothing})`, 1),
          followers(`octal(0.${one})`, 3),
          followers(`octal(0.${two})`, 3),
        ]),
        [[[0]], [[2]], [[1, 1]]],
      ),
    position: (said, _, board) => same(said, heapsOf(board.position)),
    counters: ([count], _, board) => count === Number(board.counters),
    vertex: async ([value], [name], board) => (await valueOf(board.position.match(/^.*\)/)[0], [name])) === value,
    "only-some-splits": async (_, __, board) => {
      const start = heapsOf(board.position);
      const wins = (await analyze(board.position)).winningMoves.map(heapsOf);
      const largest = Math.max(...start);
      return (
        wins.length > 0 &&
        wins.every((heaps) => heaps.length > start.length && !heaps.includes(largest)) &&
        new Set(wins.map((heaps) => String(set(heaps)))).size < splits(largest).length
      );
    },
    parts: async (said, _, board) => same(said, (await analyze(board.position)).parts),
    wins: async (said, [normal], board) => {
      const { winningMoves } = await analyze(board.position, { misere: board.misere && !normal });
      const start = heapsOf(board.position);
      return same(
        said,
        winningMoves.flatMap((move) =>
          heapsOf(move).flatMap((heap, index) => (heap === start[index] ? [] : [start[index], heap])),
        ),
      );
    },
    queens: async (said) => {
      const squares = range(121)
        .map((code) => [Math.floor(code / 11), code % 11])
        .filter(([x, y]) => x <= y);
      const { parts } = await analyze(`wythoff ${squares.flat().join(" ")}`);
      return same(said, squares.filter((_, index) => parts[index] === 0).flat());
    },
    golden: (_, __, ___, text) => same(decimalsIn(text), [1, 5, 2, +PHI.toFixed(3)]),
    "golden-pair": async (_, __, ___, text) => {
      const [n] = decimalsIn(text);
      const [phi, low] = [+PHI.toFixed(3), Math.floor(n * PHI)];
      return (
        same(decimalsIn(text), [n, n, phi, +(n * phi).toFixed(3), low, low, n, low + n]) &&
        (await valueOf("wythoff", [low, low + n])) === 0
      );
    },
    heads: async (said, [rules]) =>
      same(said, await Promise.all(said.map((_, place) => valueOf(rules, [`${"T".repeat(place)}H`])))),
    zeros: async (said, [rules]) => {
      const heaps = range(said.at(-1)).map((heap) => heap + 1);
      const found = await Promise.all(heaps.map((heap) => valueOf(rules, [heap])));
      return same(
        said,
        heaps.filter((_, index) => found[index] === 0),
      );
    },
    zeckendorf: async ([heap, ...terms]) =>
      terms.reduce((a, b) => a + b) === heap &&
      terms.every((term, index) => index === 0 || terms[index - 1] > 2 * term) &&
      (await Promise.all(terms.map((term) => valueOf("fibonacci", [term])))).every((value) => value === 0),
    hidden: async (said, _, board) => {
      await board.ready;
      return same(
        said,
        [...board.shadowRoot.querySelectorAll(".binary tbody .g")].map((cell) => Number(cell.textContent)),
      );
    },

    // Misère quotients.
    order: async ([order], [rules]) => (await quotient(rules)).elements.length === order,
    alike: async (said, [rules]) => {
      const { pretending } = await quotient(rules);
      return pretending[said[0]] === pretending[said[1]];
    },
    "misere-period": async ([length, start], [rules]) => same((await quotient(rules)).period, { start, length }),
    pretends: async (_, [rules], __, text) => {
      const { elements, pretending } = await quotient(rules);
      const heaps = range(10).slice(1);
      return (
        text.split(/\s+/).join() === ["Heap", heaps, "Name", heaps.map((heap) => elements[pretending[heap]])].join()
      );
    },
    names: async ([first, last], [rules], _, text) => {
      const { elements, pretending } = await quotient(rules);
      const names = pretending.slice(first, last + 1).map((element) => elements[element]);
      return text.split(/are\s+/)[1].replace(/\s/g, "") === names.join();
    },
    product: async (said, [rules], _, text) => {
      const solved = await quotient(rules);
      const element = said.reduce((first, heap) => solved.product[first][solved.pretending[heap]], 0);
      return elementOf(solved, text.split(/\s+/).at(-1)) === element;
    },
    relations: async (_, [rules], __, text) => {
      const solved = await quotient(rules);
      const holds = (relation) => same(...relation.split("=").map((name) => elementOf(solved, name)));
      return text.split(",").every(holds);
    },
    portion: async (_, [rules], __, text) => {
      const solved = await quotient(rules);
      return same(set(text.split(",").map((name) => elementOf(solved, name))), solved.p);
    },

    // The steps of the proof for Lasker's Nim, for heaps 4k + r.
    form: (said, [r]) => same(said, [4, +r]),
    lasker: ([a, r, b, s]) => everyK((k) => lasker[a * k + r] === b * k + s),
    identity: ([a, r, one, b, s]) => everyK((k) => (lasker[a * k + r] ^ lasker[one]) === b * k + s),
    remainders: (said) =>
      said.slice(0, 4).every((r, index) => everyK((k) => lasker[4 * k + r] % 4 === said[4 + index])),
    "first-gap": ([a, s], [r]) =>
      everyK((k) => range(400).find((value) => !lasker.slice(0, 4 * k + +r).includes(value)) === a * k + s),
    pairs: (said, [r]) =>
      same(
        said,
        [
          ...new Set(
            splits(40 + +r).map((pair) =>
              pair
                .map((heap) => heap % 4)
                .sort()
                .join(""),
            ),
          ),
        ]
          .sort()
          .flatMap((pair) => [...pair].map(Number)),
      ),
    "split-remainders": (said, [r]) =>
      everyK((k) => same(said, set(splits(4 * k + +r).map(([a, b]) => (lasker[a] ^ lasker[b]) % 4)))),
    splits: ([heap, ...said]) =>
      same(
        said,
        splits(heap).map(([a, b]) => lasker[a] ^ lasker[b]),
      ),
  };

  const failed = [];
  const textOf = (element) => element.innerHTML.replace(/<[^>]*>/g, " ").trim();
  for (const element of document.querySelectorAll("[data-check]")) {
    const [kind, ...words] = element.dataset.check.split(" ");
    const [text, board] = [textOf(element), element.closest("figure")?.querySelector("grundy-board")];
    if (!(await claims[kind](numbersIn(text), words, board, text))) failed.push(`${kind}: ${text}`);
  }
  for (const board of document.querySelectorAll("grundy-board")) {
    const shown = board.querySelector("code")?.textContent;
    if (shown && shown !== (board.position ?? board.game)) failed.push(`fallback: ${shown}`);
  }
  for (const { id } of document.querySelectorAll(".lesson:not(:has([data-check]))")) failed.push(`no claim: ${id}`);
  for (const board of document.querySelectorAll("grundy-board:not([explain])"))
    failed.push(`no explain: ${board.position}`);
  const prose = document.querySelector("main").cloneNode(true);
  for (const element of prose.querySelectorAll("[data-check], time, grundy-board, .scripted")) element.remove();
  return [
    ...failed,
    ...numbersIn(textOf(prose))
      .filter((number) => number > 1)
      .map((number) => `unchecked: ${number}`),
  ];
}
