<?php
/** Writes a puzzle's tag. The tag itself reads and checks the puzzle, in the browser. */

namespace DokuElements;

defined( 'ABSPATH' ) || exit;

const FLAGS = array( 'generate', 'daily', 'answer', 'autoplay', 'allowfullscreen', 'savestates' );
const TEXTS = array( 'puzzle', 'src', 'size', 'difficulty', 'seed', 'operators', 'timezone', 'without', 'reveal-after', 'theme', 'lang', 'id', 'class' );

function problem( string $message ): string {
	return '<p role="alert">' . escape( $message ) . '</p>';
}

/** Brackets too, since WordPress looks for shortcodes in what a block has written. */
function escape( string $text ): string {
	return strtr( esc_attr( $text ), array( '[' => '&#91;', ']' => '&#93;' ) );
}

/** The site's zone, by a name where it has one: not every browser reads a bare offset. */
function site_timezone(): string {
	$zone = wp_timezone_string();
	// The Etc zones count hours westward.
	return preg_match( '/^([+-]\d\d):00$/', $zone, $offset ) ? sprintf( 'Etc/GMT%+d', -(int) $offset[1] ) : $zone;
}

function tag_for( array $options ): ?string {
	$name = $options['type'] ?? 'calcudoku';
	if ( isset( $options['puzzle'] ) ) {
		// A code names its kind after its version, as in 1yaoku…
		$name = preg_match( '/^\d+([a-z]+)/i', preg_replace( '/\W/', '', $options['puzzle'] ), $start ) ? $start[1] : '';
	}
	return tags()[ strtolower( $name ) ] ?? null;
}

function board( array $options ): string {
	// A blank date is passed on, since it keeps an answer hidden.
	$options = array_filter( $options, fn( $value, $name ) => is_scalar( $value ) && ( '' !== $value || 'reveal-after' === $name ), ARRAY_FILTER_USE_BOTH );
	$tag     = tag_for( $options );
	if ( ! $tag ) {
		return problem(
			isset( $options['puzzle'] )
				? __( 'This is not a puzzle code. Copy the whole code again, or paste the puzzle into a Doku puzzle block.', 'doku-elements' )
				/* translators: %s: the kinds of puzzle. */
				: sprintf( __( 'The type of a puzzle is one of: %s.', 'doku-elements' ), implode( ', ', array_keys( tags() ) ) )
		);
	}
	enqueue_board( $tag, $options['lang'] ?? get_locale() );

	$options += array( 'timezone' => site_timezone(), 'savestates' => true );
	if ( isset( $options['src'] ) ) {
		// Only the scheme is checked here: esc_url() would take a relative path for a host's name.
		$options['src'] = wp_kses_bad_protocol( $options['src'], array( 'http', 'https' ) );
	}
	$attributes = '';
	foreach ( $options as $name => $value ) {
		if ( in_array( $name, TEXTS, true ) && is_string( $value ) ) {
			$attributes .= " $name=\"" . escape( $value ) . '"';
		} elseif ( in_array( $name, FLAGS, true ) && false !== filter_var( $value, FILTER_VALIDATE_BOOLEAN, FILTER_NULL_ON_FAILURE ) ) {
			$attributes .= " $name";
		}
	}
	return "<$tag$attributes>" . esc_html__( 'To play this puzzle, open the page with JavaScript on.', 'doku-elements' ) . "</$tag>";
}
