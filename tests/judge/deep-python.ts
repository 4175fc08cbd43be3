// Ways in which people write a deep recursion in Python. Each counts down from n, and returns n.
const cached = (body: string) =>
  `@cache\ndef count(n):\n    if n == 0: return 0\n${body.replace(/^/gm, '    ')}`;
const STEP = 'return n and max(1 + self.f(i) for i in [n - 1])';

export const DEEP_FORMS = {
  max: cached('return max(k + count(n - k) for k in (1, 2) if k <= n)'),
  'min with a default': cached('return min((1 + count(n) for n in [n - 1]), default=0)'),
  'sum of pairs': cached('return sum(a + count(n - b) for a, b in [(1, 1)])'),
  any: cached('return n * any(count(n - k) == n - 1 for k in (1, None))'),
  'all, with two loops': cached(
    'return n + all(count(n - k) < 0 for row in ([1, None], None) for k in row)',
  ),
  next: cached('return next((n for k in (1, None) if count(n - k) >= 0), 0)'),
  map: cached('return 1 + max(map(count, [n - 1]))'),
  'map with a lambda': cached('return n * any(map(lambda k: count(n - k) >= 0, (1, None)))'),
  filter: cached('return n * len(list(filter(lambda i: count(i) == i, [n - 1])))'),
  key: cached('return 1 + max([n - 1, 0], key=count)'),
  unpacking: cached('(a,) = (count(n - k) for k in [1])\nreturn max(0, *map(count, [a])) + 1'),
  reduce: cached('return reduce(lambda best, k: max(best, k + count(n - k)), [1], 0)'),
  'a stored generator': cached('leads = (k + count(n - k) for k in [1])\nreturn max(leads)'),
  'a generator function': cached('def leads(): yield 1 + count(n - 1)\nreturn max(leads())'),
  'a lambda': 'count = lru_cache(None)(lambda n: n and max(1 + count(i) for i in [n - 1]))',
  'a small cache': 'count = lru_cache(9)(lambda n: n and 1 + count(n=n - 1))',
  'a method': `class Solution:\n  @cache\n  def f(self, n): ${STEP}\n  count = f`,
  'a method cached later': `class Solution:\n  def f(self, n): ${STEP}
  def count(self, n):\n    self.f = cache(self.f)\n    return self.f(n)`,
  'two functions': `${cached('return max(1 + other(i) for i in [n - 1])')}
def other(n): return n and min(1 + count(i) for i in [n - 1])`,
  'a memo class': `class Memo:
    def __init__(self, f): self.f, self.seen = f, {}
    def __call__(self, *args):
        if args not in self.seen: self.seen[args] = self.f(*args)
        return self.seen[args]
${cached('return 1 + count(n - 1)').replace('@cache', '@Memo')}`,
};
