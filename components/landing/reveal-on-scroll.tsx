'use client';

import { useEffect } from 'react';

/** Plays each `data-reveal` block's entrance once, as it comes into view. Nothing is hidden while it waits. */
export function RevealOnScroll(): null {
  useEffect(() => {
    // A block that is in view from the start has been seen already, and would only blink.
    const waiting = new Set<Element>();
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) {
        if (isIntersecting) observer.unobserve(target);
        else waiting.add(target);
        if (isIntersecting && waiting.has(target)) target.classList.add('animate-rise');
      }
    });
    document.querySelectorAll('[data-reveal]').forEach((block) => observer.observe(block));
    return (): void => observer.disconnect();
  }, []);
  return null;
}
