package javafx.util;

import java.util.AbstractMap.SimpleImmutableEntry;

/** LeetCode supplies JavaFX's pair, which is no longer in the JDK. */
public class Pair<K, V> extends SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) {
    super(key, value);
  }

  /** An entry's own hash is key ^ value, on which pairs of small numbers collide. */
  @Override
  public int hashCode() {
    return java.util.Objects.hash(getKey(), getValue());
  }
}
