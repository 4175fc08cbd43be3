import type { JSX } from 'preact';
import { HIGHLIGHTS, range, type TablePicture } from '../../story/cells.ts';

/** The slots round a circle, slot 0 at the top and the rest clockwise. */
export function Circle({ picture }: { picture: TablePicture }): JSX.Element {
  const { name, arriving } = picture;
  const [size] = picture.shape;
  return (
    <ol class="sg-circle" aria-label={`The ${size} slots of ${name}`}>
      {range(0, size).map((slot) => {
        const { text, highlights, holds, replaces } = picture.cell([slot]);
        return (
          <li
            class={highlights.join(' ')}
            style={{ '--turn': slot / size, '--from': arriving && arriving.from[0] / size }}
            data-cell={slot}
            data-arriving={highlights.includes('target') ? arriving?.text : undefined}
          >
            <small>slot {slot}</small>
            <b>
              {holds && <span>{holds} = </span>}
              {text || <span>empty</span>}
            </b>
            {replaces && (
              <small>
                was <s>{replaces}</s>
              </small>
            )}
            <span class="sr-only">
              {highlights.map((highlight) => HIGHLIGHTS[highlight]).join(', ')}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
