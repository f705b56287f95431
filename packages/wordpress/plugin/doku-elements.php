<?php
/**
 * Plugin Name: Doku Elements
 * Description: Calcudoku, YAOKU and Numdoku puzzles that readers play in the page, as a block and the [doku] shortcode.
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: doku-elements
 * Update URI: false
 */

namespace DokuElements;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/assets.php';
require __DIR__ . '/board.php';
require __DIR__ . '/shortcode.php';

function render_block( array $attributes ): string {
	if ( 'puzzle' === $attributes['mode'] ) {
		if ( '' === $attributes['puzzle'] ) {
			return '';
		}
		// These only say what the editor last made.
		unset( $attributes['type'], $attributes['size'], $attributes['difficulty'], $attributes['operators'], $attributes['seed'] );
	} else {
		unset( $attributes['puzzle'], $attributes['answer'] );
		$attributes[ $attributes['mode'] ] = true;
	}
	// In a block, a blank date only means that none was chosen.
	if ( '' === $attributes['reveal-after'] ) {
		unset( $attributes['reveal-after'] );
	}
	return '<div ' . get_block_wrapper_attributes() . '>' . board( $attributes ) . '</div>';
}

add_action(
	'init',
	function () {
		register_assets();
		register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
		add_shortcode( 'doku', __NAMESPACE__ . '\render_shortcode' );
	}
);
add_action( 'enqueue_block_editor_assets', __NAMESPACE__ . '\configure_editor' );
